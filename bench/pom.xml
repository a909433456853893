<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hivesh</groupId>
    <artifactId>hivesh-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hivesh-bench</artifactId>
  <description>Measures hivesh beside Beeline; start it with bench/run</description>

  <dependencies>
    <dependency>
      <groupId>hivesh</groupId>
      <artifactId>hivesh</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hivesh</groupId>
      <artifactId>hivesh-proxy</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>hivesh-bench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- bench/run takes the libraries from the shell's build. -->
          <execution>
            <id>libraries</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
