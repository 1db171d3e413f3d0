<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by the Maven profile "archive". The runtime is cut from the JDK that runs Maven. -->
<project default="pack">
  <property name="target" location="target"/>
  <property name="home" location="${target}/archive/opbn"/>
  <property name="java" location="${home}/runtime/bin/java"/>
  <!-- Any fixed time will do. ArchiveStart says why. -->
  <property name="jar.time" value="1767225600000"/>

  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="unix">
    <os family="unix"/>
  </condition>
  <condition property="has.cache">
    <javaversion atleast="25"/>
  </condition>

  <target name="runtime">
    <delete dir="${target}/archive"/>
    <!-- Until JDK 22, HTTPS needs this module. -->
    <condition property="curves" value="" else=",jdk.crypto.ec">
      <javaversion atleast="22"/>
    </condition>
    <loadfile property="jit.options" srcfile="src/main/resources/dev/opbn/tools/jit.options">
      <filterchain>
        <tokenfilter delimoutput=" "/>
      </filterchain>
    </loadfile>
    <!-- A small fit takes less CPU time under the parallel collector than under G1. -->
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--add-modules=java.desktop,java.naming,java.sql,jdk.charsets,jdk.incubator.vector,jdk.management,jdk.unsupported,jdk.zipfs${curves}"/>
      <arg value="--add-options=${jit.options}-Dopbn.launcher=opbn -Dopbn.archive.jarTime=${jar.time} --add-exports=java.base/jdk.internal.module=ALL-UNNAMED -XX:-UsePerfData -XX:+UseParallelGC"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--output=${home}/runtime"/>
    </exec>
  </target>

  <target name="files" depends="runtime">
    <copy file="${target}/opbn.jar" todir="${home}/lib"/>
    <copy todir="${home}/bin">
      <fileset dir="src/archive/bin"/>
    </copy>
    <fixcrlf srcdir="${home}/bin" includes="*.bat" eol="crlf"/>
    <chmod file="${home}/bin/opbn" perm="755"/>
  </target>

  <!-- Java falls back on this font where the system has none, as in most containers. -->
  <target name="font" depends="runtime" if="unix">
    <pathconvert property="fonts.jar">
      <restrict>
        <path path="${plugin.jars}"/>
        <name regex="jasperreports-fonts"/>
      </restrict>
    </pathconvert>
    <unzip src="${fonts.jar}" dest="${home}/runtime/lib/fonts">
      <patternset includes="**/DejaVuSans.ttf **/DejaVuSans-Bold.ttf **/LICENSE"/>
      <flattenmapper/>
    </unzip>
    <copy file="src/archive/fontconfig.properties" todir="${home}/runtime/lib"/>
  </target>

  <target name="cache" depends="files,font" if="has.cache">
    <exec executable="${java.home}/bin/java" failonerror="true">
      <arg value="-cp"/>
      <arg file="${target}/opbn.jar"/>
      <arg file="src/archive/ModernClasses.java"/>
      <arg file="${home}/lib/opbn.jar"/>
    </exec>
    <touch file="${home}/lib/opbn.jar" millis="${jar.time}"/>
    <mkdir dir="${target}/archive/rehearsal"/>
    <exec executable="${java}" dir="${target}/archive/rehearsal" output="${target}/archive/rehearsal.log" failonerror="true">
      <arg value="-XX:AOTCacheOutput=${home}/lib/opbn.aot"/>
      <arg value="-cp"/>
      <arg file="${home}/lib/opbn.jar"/>
      <arg value="dev.opbn.tools.Rehearsal"/>
    </exec>
    <fail message="Java made no ahead-of-time cache: see ${target}/archive/rehearsal.log">
      <condition>
        <not>
          <available file="${home}/lib/opbn.aot"/>
        </not>
      </condition>
    </fail>
  </target>

  <!-- An older JDK can share only its own classes from a folder that moves. -->
  <target name="shared-classes" depends="files,font" unless="has.cache">
    <exec executable="${java}" output="${target}/archive/sharing.log">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="folder" depends="cache,shared-classes"/>

  <target name="zip" depends="folder" if="windows" unless="archive.unpacked">
    <zip destfile="${target}/opbn-${version}.zip" basedir="${target}/archive" includes="opbn/**"/>
  </target>

  <target name="tar" depends="folder" if="unix" unless="archive.unpacked">
    <property name="programs" value="opbn/bin/opbn opbn/runtime/bin/* opbn/runtime/lib/jspawnhelper"/>
    <tar destfile="${target}/opbn-${version}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${target}/archive" includes="${programs}" filemode="755"/>
      <tarfileset dir="${target}/archive" includes="opbn/**" excludes="${programs}"/>
    </tar>
  </target>

  <target name="pack" depends="zip,tar"/>
</project>
