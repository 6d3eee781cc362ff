<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-handwritten</artifactId>
  <description>Backtrackers and the other engines that use no solver.</description>

  <dependencies>
    <dependency>
      <groupId>queenslab</groupId>
      <artifactId>queens-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <properties>
    <!-- javac 17 cannot be told to keep quiet about the incubating Vector API. -->
    <maven.compiler.failOnWarning>false</maven.compiler.failOnWarning>
    <tests.compilerLevel>4</tests.compilerLevel>
  </properties>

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
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
