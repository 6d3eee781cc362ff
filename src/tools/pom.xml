<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-tools</artifactId>
  <description>Counting, solving, tracing, checking files and the other commands.</description>

  <dependencies>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-compare</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-choco</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-ortools</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
