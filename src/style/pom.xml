<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queenslab</groupId>
    <artifactId>queens-lab</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>queens-style</artifactId>
  <packaging>pom</packaging>
  <description>Checkstyle on every module at once. It waits for none, and so runs while the first are built.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <root>${maven.multiModuleProjectDirectory}</root>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${root}/checkstyle.xml</configLocation>
          <sourceDirectories>
            <sourceDirectory>${root}</sourceDirectory>
          </sourceDirectories>
          <includes>*/src/*/java/**/*.java,*/*/src/*/java/**/*.java</includes>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
