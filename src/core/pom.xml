<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-core</artifactId>
  <description>Puzzles, boards, the verifier and the engine interface.</description>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- `queens show` puts these into the programs that need them. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>**/Images.java</include>
          <include>**/Luby.java</include>
          <include>**/Neighbourhoods.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
