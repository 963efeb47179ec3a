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

  <artifactId>engine-core</artifactId>
  <name>Shobu Engine core</name>
  <description>The rules of Shobu and a search for good turns.</description>

  <properties>
    <vectors.phase>compile</vectors.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <!-- Jackson 2 and 3 both read these. A program without Jackson does not need them. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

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
                <include>io/shobu/*.java</include>
                <include>io/shobu/diagram/*.java</include>
                <include>io/shobu/rules/*.java</include>
                <include>io/shobu/search/*.java</include>
                <include>io/shobu/coach/*.java</include>
                <include>io/shobu/book/*.java</include>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
