<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hivesh</groupId>
    <artifactId>hivesh-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hivesh-driver</artifactId>
  <description>Hive's driver and parser, and whatever else hivesh carries cut down or changed, in one jar</description>

  <properties>
    <!-- The 4.2.1 driver has no standalone jar, and its logins are in hive-service, whose newest release to resolve is
         4.0.1. Taking it would move the login code back a release. -->
    <driver.version>4.1.0</driver.version>
    <parser.version>4.2.1</parser.version>
    <hadoop.version>3.5.0</hadoop.version>
    <slf4j.version>2.0.20</slf4j.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr-runtime</artifactId>
      <version>3.5.3</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>${commons-lang3.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
    <!-- The driver's log would quote URLs, passwords included. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>hivesh-driver</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>slices</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <artifactItems>
                <!-- Without what it bundles for servers and tools, and what comes from elsewhere in this file. -->
                <artifactItem>
                  <groupId>org.apache.hive</groupId>
                  <artifactId>hive-jdbc</artifactId>
                  <version>${driver.version}</version>
                  <classifier>standalone</classifier>
                  <excludes>
                    org/apache/hadoop/hive/metastore/api/**,org/apache/hadoop/hive/metastore/grpc/**,
                    org/apache/hadoop/registry/**,org/apache/hadoop/thirdparty/org/checkerframework/**,
                    org/apache/hadoop/thirdparty/protobuf/**,
                    org/apache/hive/com/facebook/**,org/apache/hive/com/google/protobuf/**,org/apache/hive/hplsql/**,
                    org/apache/hive/org/apache/zookeeper/cli/**,org/glassfish/**,org/jsonschema2pojo/**,com/sun/**,javax/**,
                    net/jcip/**,META-INF/services/jakarta.*,META-INF/maven/**,META-INF/MANIFEST.MF,
                    org/apache/hive/io/netty/**,org/slf4j/**,**/security/UserGroupInformation*,
                    **/Utils$JdbcConnectionParams.class,**/IPStackUtils.class
                  </excludes>
                </artifactItem>
                <!-- Changed by UrlParserTrim. -->
                <artifactItem>
                  <groupId>org.apache.hive</groupId>
                  <artifactId>hive-jdbc</artifactId>
                  <version>${driver.version}</version>
                  <includes>**/Utils$JdbcConnectionParams.class</includes>
                  <outputDirectory>${project.build.directory}/original</outputDirectory>
                </artifactItem>
                <!-- Changed by NettyRemoval. -->
                <artifactItem>
                  <groupId>org.apache.hive</groupId>
                  <artifactId>hive-standalone-metastore-common</artifactId>
                  <version>${driver.version}</version>
                  <includes>**/IPStackUtils.class</includes>
                  <outputDirectory>${project.build.directory}/original</outputDirectory>
                </artifactItem>
                <!-- The Kerberos login of the driver's own Hadoop throws on Java 25. -->
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-common</artifactId>
                  <version>${hadoop.version}</version>
                  <includes>**/security/UserGroupInformation*</includes>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-auth</artifactId>
                  <version>${hadoop.version}</version>
                  <includes>**/SubjectUtil*</includes>
                </artifactItem>
                <!-- The parser is 2% of hive-exec. -->
                <artifactItem>
                  <groupId>org.apache.hive</groupId>
                  <artifactId>hive-exec</artifactId>
                  <version>${parser.version}</version>
                  <includes>
                    **/ql/parse/HiveParser*,**/ql/parse/HiveLexer*,**/ql/parse/GenericHiveLexer*,**/ql/parse/ASTNode*,
                    **/ql/parse/ASTErrorNode*,**/ql/parse/ANTLRNoCase*,**/ql/parse/ImmutableCommonToken*,
                    **/ql/parse/ParseError*,**/ql/parse/Quotation*,**/ql/lib/Node.class
                  </includes>
                </artifactItem>
                <!-- Changed by StackMaps. -->
                <artifactItem>
                  <groupId>info.picocli</groupId>
                  <artifactId>picocli</artifactId>
                  <version>4.7.7</version>
                  <includes>picocli/**</includes>
                  <outputDirectory>${project.build.directory}/original</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <java classname="hivesh.driver.Prepare" fork="true" failonerror="true"
                      classpath="${project.build.outputDirectory}:${project.build.directory}/original">
                  <arg file="${project.build.directory}/original"/>
                  <arg file="${project.build.outputDirectory}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>hivesh/</exclude>
          </excludes>
          <!-- Stored rather than deflated, its classes load faster and the archives pack them tighter. -->
          <archive>
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
