<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hivesh</groupId>
    <artifactId>hivesh-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hivesh-dist</artifactId>
  <packaging>pom</packaging>
  <description>The archives that users install</description>

  <dependencies>
    <dependency>
      <groupId>hivesh</groupId>
      <artifactId>hivesh</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only for the order of the build. -->
    <dependency>
      <groupId>hivesh</groupId>
      <artifactId>hivesh-sandbox</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Fetches the sandbox's server on machines that have no Maven. -->
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>apache-maven</artifactId>
      <version>3.10.3</version>
      <classifier>bin</classifier>
      <type>tar.gz</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>hivesh-${project.version}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="name" value="${project.build.finalName}"/>
                <property name="maven" value="${org.apache.maven:apache-maven:tar.gz:bin}"/>
                <ant antfile="${basedir}/archives.xml"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
