<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-choco</artifactId>
  <description>N-Queens models in Choco Solver.</description>

  <dependencies>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.choco-solver</groupId>
      <artifactId>choco-solver</artifactId>
      <version>6.0.2</version>
      <!-- Choco asks for a range of versions, which Maven would look up again on every build. -->
      <exclusions>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-api</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>1.7.36</version>
      <scope>runtime</scope>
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
