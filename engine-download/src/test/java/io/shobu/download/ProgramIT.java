package io.shobu.download;

import static io.shobu.download.Launch.WIN_IN_ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real {@code bin/shobu}. */
@DisabledOnOs(OS.WINDOWS)
class ProgramIT {
  private static final Path SHOBU = Launch.BIN.resolve("shobu");

  @TempDir Path folder;

  @Test
  void neitherLauncherBuildsAfterMavenHas() throws IOException {
    for (String program : List.of("shobu", "shobu-bench")) {
      Launch launch = Launch.start(Launch.builder(Launch.BIN.resolve(program), folder, "-V"), "");
      assertThat(launch.err()).isEmpty();
      assertThat(launch.status()).isZero();
    }
  }

  @Test
  void answersAPipedSearchThroughALinkWithOnlyProtocolOnItsStreams() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("my engine"), SHOBU);

    Launch launch = Launch.start(Launch.builder(link, folder), "ugi\nisready\ngo depth 6\n");

    assertThat(launch.out())
        .allMatch(line -> line.matches("(id|option|info|bestmove) .*|ugiok|readyok"))
        .anyMatch(line -> line.startsWith("info depth 6 "))
        .last()
        .asString()
        .matches("bestmove \\S{11}");
    assertThat(launch.err()).isEmpty();
    assertThat(launch.status()).isZero();
    Files.delete(link);
  }

  @Test
  void aChangedJarChangesTheBuildInItsName() throws IOException {
    Path target = Library.CHECKOUT.resolve("engine-protocol/target");
    Path jar = Files.copy(target.resolve("shobu.jar"), folder.resolve("shobu.jar"));
    Path libraries = Files.createSymbolicLink(folder.resolve("lib"), target.resolve("lib"));
    String before = idName(jar);

    assertThat(before).matches("id name Shobu Engine \\S+ \\(build [0-9a-f]{8}\\)");
    assertThat(idName(target.resolve("shobu.jar"))).isEqualTo(before);
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      Files.writeString(contents.getPath("edit"), "a change");
    }
    assertThat(idName(jar)).startsWith("id name ").isNotEqualTo(before);
    Files.delete(libraries);
  }

  private String idName(Path jar) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return Launch.start(Launch.builder(java, folder, "-jar", jar.toString()), "ugi\n").out().get(0);
  }

  @Test
  void startsWithTheVectorModuleButNoSlowLibrary() throws IOException {
    ProcessBuilder shobu = shobu();
    shobu.environment().put("SHOBU_JAVA_OPTS", "-Xlog:class+load,module+load:file=loaded");

    assertThat(Launch.start(shobu, "ugi\ngo depth 1\n").out()).contains("ugiok");

    String loaded = Files.readString(folder.resolve("loaded"));
    assertThat(loaded.lines().filter(line -> line.contains("jdk.incubator.vector"))).isNotEmpty();
    assertThat(loaded.lines().filter(line -> line.matches(".*] (picocli|com.faster|ch.qos).*")))
        .isEmpty();
  }

  @Test
  void aHashBeyondTheHeapIsRefusedAndPlayGoesOn() throws IOException {
    ProcessBuilder shobu = shobu();
    shobu.environment().put("SHOBU_JAVA_OPTS", "-Xmx128m -XX:+UseG1GC");

    Launch launch = Launch.start(shobu, "setoption name Hash value 512\ngo depth 1\n");

    assertThat(launch.out().get(0)).contains("error", "128 MiB", "-Xmx", "SHOBU_JAVA_OPTS");
    assertThat(launch.out()).last().asString().startsWith("bestmove ");
    assertThat(launch.err()).isEmpty();
  }

  @Test
  void speaksStrictUspWithNothingOnStderr() throws IOException {
    Launch launch =
        Launch.start(
            shobu("usp", "--movetime", "1"), "ugi\nhello 1\nposition x\ngo\nquit\nready\n");

    assertThat(String.join("/", launch.out()))
        .matches("error handshake/ok usp 1/error sfen/bestmove \\S{11}/ok bye");
    assertThat(launch.err()).isEmpty();
    assertThat(launch.status()).isZero();
  }

  @Test
  void speaksTheLineDialectWithNoArguments() throws IOException {
    Launch launch = Launch.start(shobu(), "0\nb" + " wwww________bbbb".repeat(4) + "\n");

    assertThat(launch.out()).singleElement().asString().matches("2?U[LR]?[bw]\\d+[hf]\\d+");
  }

  @Test
  void logsToAFileOrToStderrWhenAsked() throws IOException {
    Launch toFile = Launch.start(shobu("--log", "my log"), "query p1turn\n");
    Launch toStderr = Launch.start(shobu("usp", "--verbose"), "hello 1\nposition x\n");

    assertThat(toFile.out()).containsExactly("response true");
    assertThat(toFile.err()).isEmpty();
    assertThat(folder.resolve("my log")).content().contains("< query p1turn", "> response true");
    assertThat(toStderr.out()).containsExactly("ok usp 1", "error sfen");
    assertThat(toStderr.err()).contains("four boards");
  }

  @Test
  void tellsAPersonHowToGetHelp() throws IOException {
    ProcessBuilder shobu = shobu();
    shobu.environment().put("SHOBU_JAVA_OPTS", "-Dshobu.terminal.in=true");

    Launch launch = Launch.start(shobu, "");

    assertThat(launch.err()).contains("Type help");
    assertThat(launch.out()).isEmpty();
  }

  @Test
  void passesArgumentsWholeAndTheStatusBack() throws IOException {
    assertThat(Launch.start(shobu("moves", "--position", WIN_IN_ONE), "").out()).hasSize(27);
    assertThat(Launch.start(shobu("moves", "--position", "*"), "").status()).isEqualTo(2);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void givesBackTheMemoryOfAnOldTable() throws IOException {
    Process engine = shobu().start();
    try (Writer in = engine.outputWriter(UTF_8);
        BufferedReader out = engine.inputReader(UTF_8)) {
      for (int hash : new int[] {256, 16}) {
        in.write("setoption name Hash value " + hash + "\nuginewgame\nisready\n");
        in.flush();
        assertThat(out.readLine()).isEqualTo("readyok");
        assertThat(residentMegabytes(engine)).isBetween(hash, hash + 200);
      }
    } finally {
      engine.destroyForcibly();
    }
  }

  private static int residentMegabytes(Process process) throws IOException {
    String kilobytes =
        Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .findFirst()
            .orElseThrow();
    return Integer.parseInt(CharMatcher.inRange('0', '9').retainFrom(kilobytes)) / 1024;
  }

  private ProcessBuilder shobu(String... arguments) {
    return Launch.builder(SHOBU, folder, arguments);
  }
}
