<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-ortools</artifactId>
  <description>N-Queens models in OR-Tools: CP-SAT and the classic CP solver.</description>

  <dependencies>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.ortools</groupId>
      <artifactId>ortools-java</artifactId>
      <version>9.15.6755</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- `queens show` and the reports print the source that was compiled. -->
      <resource>
        <directory>src/main/java</directory>
      </resource>
    </resources>
  </build>
</project>
