<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.senserank</groupId>
    <artifactId>senserank-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>senserank-solr9</artifactId>
  <description>The plugin jar for Solr 9</description>

  <dependencies>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank-solr</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The plugin jar: what runs inside Solr, and nothing that Solr brings. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>plugin-jar</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${plugin.jar}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <includes>
                  <include>io.senserank:*</include>
                  <include>edu.stanford.nlp:stanford-corenlp</include>
                  <include>it.unimi.dsi:fastutil-core</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>io.senserank:*</artifact>
                  <includes>
                    <include>io/senserank/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>edu.stanford.nlp:*</artifact>
                  <excludes>
                    <exclude>edu/stanford/nlp/pipeline/demo/**</exclude>
                    <!-- Only the add-on uses these, and it brings them itself. -->
                    <exclude>%regex[edu/stanford/nlp/(classify|fsm|ie|ling/tokensregex|maxent|optimization|parser/nndep|sequences|tagger)/.*]</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${root}/LICENSE</file>
                </transformer>
              </transformers>
              <!-- CoreNLP keeps its names, because its models refer to them. -->
              <relocations>
                <relocation>
                  <pattern>it.unimi.dsi.fastutil</pattern>
                  <shadedPattern>io.senserank.shaded.fastutil</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
