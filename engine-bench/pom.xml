<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.shobu</groupId>
    <artifactId>shobu-engine</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>engine-bench</artifactId>
  <name>Shobu Engine bench</name>
  <description>Tournaments, and the shobu-bench command: matches, training and benchmarks.</description>

  <properties>
    <vectors.phase>compile</vectors.phase>
    <vectors.module>io.shobu.bench</vectors.module>
    <!-- The trainer's vector kernel crawls without the optimising compiler. -->
    <tests.jvm/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.shobu</groupId>
      <artifactId>engine-protocol</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
    </dependency>
    <!-- For the program alone. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <finalName>shobu-bench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <!-- The library is what Maven installs. It leaves the class path and the log to its host. -->
          <execution>
            <id>default-jar</id>
            <configuration>
              <outputDirectory>${project.build.directory}/library</outputDirectory>
              <excludes>
                <exclude>META-INF/services/ch.qos.logback.*</exclude>
              </excludes>
              <archive>
                <manifest>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
              </archive>
            </configuration>
          </execution>
          <execution>
            <id>program</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <attach>false</attach>
              <archive>
                <manifest>
                  <mainClass>io.shobu.bench.cli.Main</mainClass>
                  <addClasspath>true</addClasspath>
                  <classpathPrefix>lib/</classpathPrefix>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
                <manifestEntries>
                  <!-- Lets the program load the Vector API without a warning on stderr. -->
                  <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless -Dquick is given: the sources, and the Javadoc of the API. -->
    <profile>
      <id>library</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <sourceFileIncludes>
                <include>module-info.java</include>
                <include>io/shobu/bench/match/*.java</include>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
