<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out an installation, and packs it with and without a Java runtime. -->
<project default="archives">
  <property name="home" location="target/${name}"/>
  <property name="driver" value="hive-jdbc-4.1.0-standalone.jar"/>

  <patternset id="programs" includes="hivesh sandbox/serve sandbox/maven/bin/mvn runtime/bin/* runtime/lib/jspawnhelper"/>

  <macrodef name="pack">
    <attribute name="file"/>
    <sequential>
      <tar destfile="target/@{file}" compression="gzip" longfile="posix">
        <tarfileset dir="${home}" prefix="${name}">
          <patternset>
            <invert>
              <patternset refid="programs"/>
            </invert>
          </patternset>
        </tarfileset>
        <tarfileset dir="${home}" prefix="${name}" filemode="755">
          <patternset refid="programs"/>
        </tarfileset>
      </tar>
    </sequential>
  </macrodef>

  <target name="layout">
    <delete dir="${home}"/>
    <copy todir="${home}">
      <fileset dir=".." includes="hivesh scripts/ sandbox/serve sandbox/pom.xml completions/ docs/ samples/ *.md LICENSE NOTICE"
               excludes="**/target/ docs/hivesh.1"/>
      <fileset dir=".." includes="samples/udf/target/*.jar"/>
    </copy>
    <copy file="../docs/hivesh.1" todir="${home}/share/man/man1"/>
    <copy todir="${home}/share/java">
      <fileset dir="../shell/target" includes="hivesh.jar lib/" excludes="lib/${driver}"/>
    </copy>
    <copy file="../pom.xml" tofile="${home}/sandbox/parent.xml"/>
    <copy file="../sandbox/target/hivesh-sandbox.jar" todir="${home}/sandbox"/>
    <untar src="${maven}" compression="gzip" dest="${home}/sandbox/maven">
      <cutdirsmapper dirs="1"/>
    </untar>

    <!-- What the driver bundles for servers and tools, and a client never loads, stays out. Stored rather than
         deflated, its classes load faster and the archive packs them tighter. -->
    <zip destfile="${home}/share/java/lib/${driver}" filesonly="true" compress="false">
      <zipfileset src="../shell/target/lib/${driver}">
        <exclude name="org/apache/hadoop/hive/metastore/api/"/>
        <exclude name="org/apache/hadoop/hive/metastore/grpc/"/>
        <exclude name="org/apache/hadoop/hive/serde2/"/>
        <exclude name="org/apache/hadoop/registry/"/>
        <exclude name="org/apache/hadoop/thirdparty/protobuf/"/>
        <exclude name="org/apache/hive/com/facebook/"/>
        <exclude name="org/apache/hive/com/google/protobuf/"/>
        <exclude name="org/apache/hive/hplsql/"/>
        <exclude name="org/apache/hive/org/apache/zookeeper/cli/"/>
        <exclude name="org/glassfish/"/>
        <exclude name="org/jsonschema2pojo/"/>
        <exclude name="com/sun/"/>
        <exclude name="javax/"/>
        <exclude name="net/jcip/"/>
        <exclude name="META-INF/services/jakarta.*"/>
        <exclude name="META-INF/maven/"/>
      </zipfileset>
    </zip>
  </target>

  <target name="archives" depends="layout">
    <pack file="${name}.tar.gz"/>
    <length property="size" file="target/${name}.tar.gz"/>
    <fail message="the client archive has ${size} bytes, and must stay under 40 MB">
      <condition>
        <length file="target/${name}.tar.gz" when="ge" length="40000000"/>
      </condition>
    </fail>

    <!-- The sandbox needs java.se and the jdk.* modules as well, so that it runs on this runtime too. -->
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.se,jdk.charsets,jdk.crypto.ec,jdk.management,jdk.net,jdk.security.auth"/>
      <arg line="--add-modules jdk.security.jgss,jdk.unsupported,jdk.zipfs"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${home}/runtime"/>
    </exec>
    <pack file="${name}-with-java.tar.gz"/>
  </target>
</project>
