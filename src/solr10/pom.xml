<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.senserank</groupId>
    <artifactId>senserank-solr</artifactId>
    <version>0.3.0</version>
    <relativePath>../solr/pom.xml</relativePath>
  </parent>

  <artifactId>senserank-solr10</artifactId>
  <description>The plugin jar for Solr 10</description>

  <properties>
    <solr.version>10.0.0</solr.version>
    <lucene.version>${lucene10.version}</lucene.version>
    <plugin.jar>${root}/target/senserank-plugin-solr10-${project.version}.jar</plugin.jar>
  </properties>

  <!-- Maven finds Solr 10's own POMs invalid and ignores what they depend on. -->
  <dependencies>
    <dependency>
      <groupId>org.apache.solr</groupId>
      <artifactId>solr-solrj-jetty</artifactId>
      <version>${solr.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.solr</groupId>
      <artifactId>solr-api</artifactId>
      <version>${solr.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.opentelemetry</groupId>
      <artifactId>opentelemetry-api</artifactId>
      <version>1.56.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>jakarta.servlet</groupId>
      <artifactId>jakarta.servlet-api</artifactId>
      <version>6.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The classes stay Java 17's, so that on Solr 9 they can say that this is the wrong jar. -->
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration combine.self="override">
          <proc>none</proc>
          <fork>true</fork>
          <executable>${env.SOLR10_JAVA_HOME}/bin/javac</executable>
          <failOnWarning>false</failOnWarning>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <!-- For the archive: "install" adds the lexicon from the other jar. -->
            <id>without-lexicon</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${root}/target/senserank-solr10-${project.version}.part</outputFile>
              <artifactSet>
                <excludes>
                  <exclude>io.senserank:senserank</exclude>
                </excludes>
              </artifactSet>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
