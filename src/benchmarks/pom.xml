<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-benchmarks</artifactId>
  <description>The benchmarks behind docs/performance.md. The build compiles them, and never runs them.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-compare</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
