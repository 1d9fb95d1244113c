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

  <artifactId>senserank-solr9</artifactId>
  <description>The plugin jar for Solr 9</description>

  <properties>
    <!-- The oldest that the jar supports, so that nothing newer is called. -->
    <solr.version>9.7.0</solr.version>
    <lucene.version>9.11.1</lucene.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.dropwizard.metrics</groupId>
      <artifactId>metrics-core</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>../solr/test/java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
