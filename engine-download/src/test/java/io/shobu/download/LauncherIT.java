package io.shobu.download;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs copies of the launchers in a made-up checkout, with stand-ins for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  private static final String JAR = "engine-play/target/shobu-play.jar";
  private static final String SOURCE = "engine-core/src/main/A.java";

  private static final String JAVA = "printf '%s\\n' \"$@\"; cat";
  private static final String MAVEN =
      """
      echo build >> builds
      echo "Maven read: $(cat)"
      mkdir -p engine-play/target engine-bench/target
      : > engine-play/target/shobu-play.jar
      : > engine-bench/target/shobu-bench.jar
      """;

  @TempDir Path folder;
  private Path root;
  private Path tools;

  @BeforeEach
  void makeCheckout() throws IOException {
    root = folder.toRealPath().resolve("a checkout");
    tools = Files.createDirectory(folder.resolve("some tools"));
    for (String script : List.of("shobu", "shobu-bench", "launcher.sh", "build.sh")) {
      Path bin = Files.createDirectories(root.resolve("bin"));
      Files.copy(Launch.BIN.resolve(script), bin.resolve(script), COPY_ATTRIBUTES);
    }
    write("pom.xml");
    for (String module : List.of("engine-core", "engine-protocol", "engine-play", "engine-bench")) {
      write(module + "/pom.xml");
      write(module + "/src/main/A.java");
    }
    backdate();
    for (String tool :
        List.of("cat", "find", "mkdir", "readlink", "rm", "rmdir", "sleep", "touch")) {
      script(tools.resolve(tool), "exec '" + onPath(tool) + "' \"$@\"");
    }
    script(tools.resolve("java"), JAVA);
    script(tools.resolve("mvn"), MAVEN);
  }

  @Test
  void buildsOnceWithoutTouchingTheProtocolsStreams() throws IOException {
    Launch first = Launch.start(launcher("bin/shobu", "a b", "*"), "ugi\n");

    assertThat(first.out()).endsWith("-jar", root.resolve(JAR).toString(), "a b", "*", "ugi");
    assertThat(first.out()).noneMatch(line -> line.contains("Maven"));
    assertThat(first.err()).contains("Maven read: \n");
    assertThat(run("bin/shobu").err()).isEmpty();
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void buildsAgainWhenOneOfItsOwnSourcesChangesOrGoes() throws IOException {
    assertThat(run("bin/shobu").status()).isZero();
    backdate();
    write("engine-bench/src/main/A.java");
    write("engine-core/src/test/ATest.java");
    assertThat(run("bin/shobu").err()).isEmpty();
    assertThat(run("bin/shobu-bench").err()).contains("building");

    backdate();
    write(SOURCE);
    assertThat(run("bin/shobu").err()).contains("building");

    backdate();
    Files.delete(root.resolve(SOURCE));
    assertThat(run("bin/shobu").err()).contains("building");
  }

  @Test
  void doesNotTrustTheJarOfAFailedBuild() throws IOException {
    script(tools.resolve("mvn"), MAVEN + "exit 1");
    Launch failed = run("bin/shobu");

    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("the build failed");

    script(tools.resolve("mvn"), MAVEN);
    assertThat(run("bin/shobu").status()).isZero();
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void trustsWhatMavenBuildsByItselfAfterAFailedBuild() throws IOException {
    script(tools.resolve("mvn"), "exit 1");
    assertThat(run("bin/shobu").status()).isEqualTo(1);

    write(JAR);

    assertThat(run("bin/shobu").err()).isEmpty();
  }

  @Test
  void buildsAgainIfASourceWasSavedDuringTheBuild() throws IOException {
    script(tools.resolve("mvn"), "sleep 1; touch " + SOURCE + "\n" + MAVEN);
    assertThat(run("bin/shobu").status()).isZero();

    script(tools.resolve("mvn"), MAVEN);
    assertThat(run("bin/shobu").status()).isZero();
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void eachLauncherBuildsOnceForAChangeToWhatTheyShare() throws IOException {
    // Like the real one, this Maven writes the jar of the module that it is asked for.
    script(
        tools.resolve("mvn"),
        """
        echo build >> builds
        until [ "$1" = -pl ]; do shift; done
        mkdir -p "$2/target" && : > "$2/target/shobu-${2#engine-}.jar"
        """);
    for (int round = 0; round < 2; round++) {
      assertThat(run("bin/shobu").status()).isZero();
      assertThat(run("bin/shobu-bench").status()).isZero();
    }
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void twoStartingAtOnceShareOneBuild() throws IOException {
    // The build goes on until the other launcher has said that it is waiting.
    script(
        tools.resolve("mvn"),
        "until case $(cat ../streams*/err) in *waiting*) true ;; *) false ;; esac; do :; done\n"
            + MAVEN);

    List<Launch> both = List.of(run("bin/shobu"), run("bin/shobu"));

    assertThat(both).allMatch(launch -> launch.status() == 0);
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void clearsTheLockOfABuildThatWasKilled() throws IOException {
    Launch gone = run("bin/shobu");
    assertThat(gone.status()).isZero();
    Files.delete(root.resolve(JAR));
    Files.writeString(root.resolve("target/launcher.lock"), gone.process().pid() + "\n");

    assertThat(run("bin/shobu").status()).isZero();
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void runsFromAnArchiveThroughAChainOfRelativeLinks() throws IOException {
    Files.delete(root.resolve("pom.xml"));
    Files.delete(root.resolve("bin/build.sh"));
    Files.delete(tools.resolve("mvn"));
    assertThat(run("bin/shobu").err()).contains("checkout/shobu.jar is missing");
    write("shobu.jar");
    Files.createSymbolicLink(folder.resolve("near"), Path.of("a checkout/bin/shobu"));
    Files.createSymbolicLink(tools.resolve("far"), Path.of("../near"));

    assertThat(run("../some tools/far").out()).endsWith(root.resolve("shobu.jar").toString());
  }

  @Test
  void buildsSparkOnlyForACluster() throws IOException {
    write("engine-cluster/pom.xml");
    write("engine-cluster/src/main/A.java");
    backdate();
    script(tools.resolve("mvn"), MAVEN + "echo \"$@\"");

    Launch plain = Launch.start(launcher("bin/shobu-bench", "selfplay", "--out=--cluster"), "");
    assertThat(plain.err()).contains("-pl engine-bench").doesNotContain("-Pcluster");

    for (String flag : List.of("--cluster local[2]", "--cluster=local[2]")) {
      Launch cluster = Launch.start(launcher("bin/shobu-bench", flag.split(" ", -1)), "");
      assertThat(cluster.err()).contains("-Pcluster -pl engine-cluster");
      assertThat(cluster.out()).anyMatch(word -> word.endsWith("/target/spark/jars/*"));
    }
  }

  @Test
  void saysWhatIsMissing() throws IOException {
    Files.delete(tools.resolve("mvn"));
    assertThat(run("bin/shobu").err()).contains("Maven is missing");
    Files.delete(tools.resolve("java"));
    assertThat(run("bin/shobu").err()).contains("Java is missing");
    assertThat(run("bin/shobu").status()).isEqualTo(1);
  }

  @Test
  void honoursJavaHomeAndTheUsersOptions() throws IOException {
    ProcessBuilder shobu = launcher("bin/shobu");
    shobu.environment().put("JAVA_HOME", root.resolve("my jdk").toString());
    shobu.environment().put("SHOBU_JAVA_OPTS", "-Xmx1g -XX:+UseG1GC");
    assertThat(Launch.start(shobu, "").err()).contains("JAVA_HOME", "has no bin/java");

    script(write("my jdk/bin/java"), "echo mine; " + JAVA);
    Files.writeString(root.resolve("my jdk/release"), "JAVA_VERSION=\"11.0.2\"\n");
    assertThat(Launch.start(shobu, "").err()).contains("11.0.2", "17 or later");

    Files.writeString(root.resolve("my jdk/release"), "JAVA_VERSION=\"25\"\n");
    assertThat(Launch.start(shobu, "").out())
        .startsWith("mine")
        .containsSequence("-Xmx1g", "-XX:+UseG1GC", "-jar")
        .doesNotContain("-XX:+UseSerialGC");
  }

  private Launch run(String launcher) throws IOException {
    return Launch.start(launcher(launcher), "");
  }

  private ProcessBuilder launcher(String path, String... arguments) {
    ProcessBuilder builder = Launch.builder(root.resolve(path), folder, arguments);
    builder.environment().remove("JAVA_HOME");
    builder.environment().put("PATH", tools.toString());
    return builder;
  }

  private int builds() throws IOException {
    return Files.readAllLines(root.resolve("builds")).size();
  }

  private Path write(String path) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    return Files.writeString(root.resolve(path), "text");
  }

  /** Makes the checkout old, so that the next change is newer on the coarsest file system. */
  private void backdate() throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000_000_000L));
      }
    }
  }

  private static void script(Path file, String body) throws IOException {
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static Path onPath(String tool) {
    return Splitter.on(':')
        .splitToStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow();
  }
}
