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

  <artifactId>engine-protocol</artifactId>
  <name>Shobu Engine protocol</name>
  <description>Saved games, clients of other engines, bots, and the shobu command.</description>

  <dependencies>
    <dependency>
      <groupId>io.shobu</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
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
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>shobu</finalName>
    <plugins>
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
                  <mainClass>io.shobu.protocol.cli.Main</mainClass>
                  <addClasspath>true</addClasspath>
                  <classpathPrefix>lib/</classpathPrefix>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
                <manifestEntries>
                  <!-- In the download, this jar lies beside it and adds the play command. -->
                  <Class-Path>shobu-play.jar</Class-Path>
                  <!-- Lets the program load the Vector API without a warning on stderr. -->
                  <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- The tests of JSON again, on the oldest Jackson that docs/library.md promises. -->
          <execution>
            <id>oldest-jackson</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>ShobuModuleTest</include>
                <include>PlainJackson2Test</include>
                <include>SavedGameTest</include>
              </includes>
              <reportNameSuffix>oldest-jackson</reportNameSuffix>
              <classpathDependencyExcludes>
                <exclude>com.fasterxml.jackson.core:*</exclude>
              </classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>com.fasterxml.jackson.core</groupId>
                  <artifactId>jackson-databind</artifactId>
                  <version>2.17.0</version>
                </dependency>
              </additionalClasspathDependencies>
              <systemPropertyVariables>
                <jackson.expected>2.17.0</jackson.expected>
              </systemPropertyVariables>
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
                <include>io/shobu/record/*.java</include>
                <include>io/shobu/client/*.java</include>
                <include>io/shobu/bot/*.java</include>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
