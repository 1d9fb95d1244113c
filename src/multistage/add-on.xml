<?xml version="1.0" encoding="UTF-8"?>
<!-- The add-on: the measure "multistage", its fitted model, and CoreNLP with three models. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>multistage</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.outputDirectory}</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>${multistage.models}</directory>
      <outputDirectory/>
      <includes>
        <include>edu/stanford/**</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <!-- Whole, since the models name their classes in ways that no tool can follow. -->
      <includes>
        <include>edu.stanford.nlp:stanford-corenlp</include>
      </includes>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>edu/stanford/nlp/**</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
