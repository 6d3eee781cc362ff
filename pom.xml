<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>queenslab</groupId>
  <artifactId>queens-lab</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Queens Lab</name>
  <description>N-Queens in Choco and OR-Tools, checked against a hand-written backtracker.</description>

  <modules>
    <module>src/core</module>
    <module>src/formats</module>
    <module>models/handwritten</module>
    <module>models/choco</module>
    <module>models/ortools</module>
    <module>compare</module>
    <module>src/tools</module>
    <module>src/coursework</module>
    <module>src/cli</module>
    <module>src/benchmarks</module>
  </modules>

  <properties>
    <jspecify.version>1.0.1</jspecify.version>
    <commons-text.version>1.15.0</commons-text.version>
    <picocli.version>4.7.7</picocli.version>
    <progressbar.version>0.10.2</progressbar.version>
    <tomlj.version>1.1.1</tomlj.version>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.proc>none</maven.compiler.proc>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Failsafe by itself ignores -DskipTests. -->
    <skipTests>false</skipTests>
    <skipITs>${skipTests}</skipITs>
    <!-- Most test code runs too briefly to repay the optimising compiler, which is level 4. -->
    <tests.compilerLevel>1</tests.compilerLevel>
    <!-- Java refuses two collectors, so one in the environment is turned off. -->
    <argLine>-XX:MetaspaceSize=128m -XX:ReservedCodeCacheSize=240m -XX:TieredStopAtLevel=${tests.compilerLevel} -XX:+UseSerialGC -XX:-UseG1GC -XX:-UseParallelGC -XX:-UseZGC -XX:-UseShenandoahGC --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow --add-exports=java.base/jdk.internal.module=ALL-UNNAMED</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <properties>
              <configurationParameters>
                jqwik.database =
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The launcher builds with -Dquick, which leaves out the tests and checks and their downloads. -->
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <modules>
        <module>src/checks</module>
        <module>src/style</module>
      </modules>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <dependencyManagement>
        <dependencies>
          <dependency>
            <groupId>org.junit</groupId>
            <artifactId>junit-bom</artifactId>
            <version>5.14.5</version>
            <type>pom</type>
            <scope>import</scope>
          </dependency>
        </dependencies>
      </dependencyManagement>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>3.27.7</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>net.jqwik</groupId>
          <artifactId>jqwik</artifactId>
          <version>1.9.3</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>1.28.0</version>
                  <reflowLongStrings>true</reflowLongStrings>
                </googleJavaFormat>
              </java>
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
    </profile>
  </profiles>
</project>
