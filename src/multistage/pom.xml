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

  <artifactId>senserank-multistage</artifactId>
  <description>The measure "multistage", which ships as an add-on</description>

  <dependencies>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
    </dependency>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank-importers</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.senserank</groupId>
      <artifactId>senserank-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Later modules use this one's test helpers. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>test-helpers</id>
            <phase>package</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The add-on for the measure "multistage". Its three models come in a 474 MB download. -->
      <id>multistage</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>multistage-models</id>
                <phase>process-resources</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>edu.stanford.nlp</groupId>
                      <artifactId>stanford-corenlp</artifactId>
                      <version>${corenlp.version}</version>
                      <classifier>models</classifier>
                    </artifactItem>
                  </artifactItems>
                  <includes>**/english-left3words-distsim.tagger,**/english_UD.gz,**/english.all.3class.distsim.crf.ser.gz</includes>
                  <outputDirectory>${multistage.models}</outputDirectory>
                  <markersDirectory>${multistage.models}</markersDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>multistage</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>add-on.xml</descriptor>
                  </descriptors>
                  <finalName>senserank</finalName>
                  <outputDirectory>${root}/target</outputDirectory>
                  <attach>false</attach>
                  <skipAssembly>false</skipAssembly>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
