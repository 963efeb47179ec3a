<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.shobu</groupId>
    <artifactId>shobu-engine</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-download</artifactId>
  <name>Shobu Engine download</name>
  <description>The zip of both programs, and the tests that run them as their users do.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.shobu</groupId>
      <artifactId>engine-play</artifactId>
    </dependency>
    <dependency>
      <groupId>io.shobu</groupId>
      <artifactId>engine-bench</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- There is no main code. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless -Dquick is given: the zip and the tests. -->
    <profile>
      <id>download</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <download.folder>${project.basedir}/../target</download.folder>
        <download.name>shobu-engine-${project.version}</download.name>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>libraries-beside-the-jar</id>
                <phase>none</phase>
              </execution>
              <!-- JMH is under the GPL, so its source travels with it. -->
              <execution>
                <id>source-of-jmh</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.openjdk.jmh</groupId>
                      <artifactId>jmh-core</artifactId>
                      <version>${jmh.version}</version>
                      <classifier>sources</classifier>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}/licences</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/download/assembly.xml</descriptor>
                  </descriptors>
                  <outputDirectory>${download.folder}</outputDirectory>
                  <finalName>${download.name}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <shobu.download>${download.folder}/${download.name}.zip</shobu.download>
                <shobu.version>${project.version}</shobu.version>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
