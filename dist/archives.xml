<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out an installation, and packs it with and without a Java runtime. -->
<project default="archives">
  <property name="home" location="target/${name}"/>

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
      <fileset dir="../shell/target" includes="hivesh.jar lib/"/>
    </copy>
    <copy file="../pom.xml" tofile="${home}/sandbox/parent.xml"/>
    <copy file="../sandbox/target/hivesh-sandbox.jar" todir="${home}/sandbox"/>
    <untar src="${maven}" compression="gzip" dest="${home}/sandbox/maven">
      <cutdirsmapper dirs="1"/>
    </untar>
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
      <arg line="--add-modules java.se,jdk.charsets,jdk.management,jdk.net,jdk.security.auth"/>
      <arg line="--add-modules jdk.security.jgss,jdk.unsupported,jdk.zipfs"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${home}/runtime"/>
    </exec>
    <pack file="${name}-with-java.tar.gz"/>
  </target>
</project>
