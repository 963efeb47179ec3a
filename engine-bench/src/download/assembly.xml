<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>download</id>
  <formats>
    <format>zip</format>
  </formats>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/download</directory>
      <includes>
        <include>*.cmd</include>
      </includes>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../docs</directory>
      <outputDirectory>docs</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/licences</directory>
      <outputDirectory>licences</outputDirectory>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>${project.basedir}/../LICENSE</source>
    </file>
    <file>
      <source>src/download/README.txt</source>
    </file>
    <file>
      <source>src/download/THIRD-PARTY.txt</source>
      <outputDirectory>licences</outputDirectory>
    </file>
    <file>
      <source>${project.basedir}/../engine-protocol/target/shobu.jar</source>
    </file>
    <file>
      <source>${project.build.directory}/shobu-bench.jar</source>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>
