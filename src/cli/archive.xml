<?xml version="1.0" encoding="UTF-8"?>
<!-- The distribution: the command line with its libraries, the plugin jar and the configset. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>zip</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${root}/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <includes>
        <include>senserank</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${root}</directory>
      <outputDirectory/>
      <includes>
        <include>*.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>solr-config/**</include>
        <include>test-index/questions.tsv</include>
        <include>test-index/posts.jsonl</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${root}/target</directory>
      <includes>
        <include>senserank-solr10-${project.version}.part</include>
        <include>${archived.add-on}</include>
      </includes>
      <outputDirectory>plugin</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${plugin.jar}</source>
      <outputDirectory>plugin</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <!-- The command line reads the lexicon from the plugin jar. -->
        <exclude>io.senserank:senserank:jar</exclude>
        <!-- The encoder fetches its libraries on first use. -->
        <exclude>io.senserank:senserank-encoder</exclude>
        <exclude>com.microsoft.onnxruntime:*</exclude>
        <exclude>dev.langchain4j:*</exclude>
        <!-- Parts of Solr that the local one never uses. -->
        <exclude>org.apache.lucene:lucene-analysis-kuromoji</exclude>
        <exclude>org.apache.lucene:lucene-analysis-nori</exclude>
        <exclude>io.netty:netty-tcnative-boringssl-static</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>plugin</outputDirectory>
      <outputFileNameMapping>senserank-encoder.jar</outputFileNameMapping>
      <includes>
        <include>io.senserank:senserank-encoder</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
