<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opbn</groupId>
    <artifactId>opbn-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>autograd</artifactId>
  <description>A reverse-mode tape over EJML matrices, on vector kernels</description>

  <properties>
    <module.name>dev.opbn.autograd</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-fdense</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Left out when -Dtest names the tests to run. -->
    <profile>
      <id>every-vector-width</id>
      <activation>
        <property>
          <name>!test</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <!-- The vector width is fixed for a JVM's life, so each kind of CPU gets a JVM of its own. -->
            <executions>
              <execution>
                <id>512-bits</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>VectorKernelsTest</test>
                  <reportNameSuffix>512-bits</reportNameSuffix>
                  <argLine>${test.flags} -Dopbn.vectorBits=512</argLine>
                </configuration>
              </execution>
              <execution>
                <id>256-bits</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>VectorKernelsTest</test>
                  <reportNameSuffix>256-bits</reportNameSuffix>
                  <argLine>${test.flags} -Dopbn.vectorBits=256</argLine>
                </configuration>
              </execution>
              <execution>
                <id>128-bits</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>VectorKernelsTest</test>
                  <reportNameSuffix>128-bits</reportNameSuffix>
                  <argLine>${test.flags} -XX:MaxVectorSize=16</argLine>
                </configuration>
              </execution>
              <execution>
                <id>no-fma</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>VectorKernelsTest</test>
                  <reportNameSuffix>no-fma</reportNameSuffix>
                  <argLine>${test.flags} -XX:-UseFMA</argLine>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
