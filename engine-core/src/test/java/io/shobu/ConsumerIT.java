package io.shobu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the project in src/it, which Maven has built against the installed library. */
class ConsumerIT {
  private static final Path CLASSES = Path.of("target/it/consumer/target/classes");
  private static final Path LIBRARIES = CLASSES.resolveSibling("dependency");
  private static final Path INSTALLED = Path.of("target/it-repository/io/shobu/engine-core");
  private static final String TURN = "[0-3][a-d1-4]{4}:[0-3][a-d1-4]{4}";

  @Test
  void bringsGuavaAndTheLoggingApiAlone() {
    assertThat(LIBRARIES.toFile().list())
        .extracting(jar -> jar.replaceFirst("-\\d.*", ""))
        .containsOnly(
            "engine-core",
            "slf4j-api",
            "guava",
            // Guava's own.
            "failureaccess",
            "listenablefuture",
            "jspecify",
            "error_prone_annotations",
            "j2objc-annotations");
  }

  @Test
  void installsSourcesAndTheJavadocOfTheApi() throws IOException {
    assertThat(entries("-sources.jar")).contains("io/shobu/search/Engine.java");
    assertThat(entries("-javadoc.jar"))
        .anyMatch(name -> name.endsWith("io/shobu/search/Engine.html"))
        .noneMatch(name -> name.contains("internal"));
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void playsTheSameOnEitherPathWithOrWithoutVectors(boolean asModule, boolean vectors)
      throws IOException {
    List<String> command = asModule ? onModulePath("Fingerprint") : onClassPath("Fingerprint");
    if (vectors) {
      command.add(1, "--add-modules=jdk.incubator.vector");
    }
    try (Engine engine = Engine.builder().build()) {
      assertThat(output(start(command)))
          .containsExactly(
              vectors ? Network.kernel() : "portable",
              asModule ? "io.shobu.core" : "null",
              engine.search(Position.start(), Limits.nodes(20_000)).toString());
    }
  }

  @Test
  void choosesATurn() throws IOException {
    assertThat(output(start(onClassPath("ChooseTurn"))).get(0)).matches(TURN + " .+");
  }

  @Test
  void analysesUntilItIsCancelled() throws IOException {
    Process example = start(onClassPath("LiveAnalysis"));
    assertThat(example.inputReader(UTF_8).readLine()).startsWith("depth 1");
    assertThat(output(example)).filteredOn(line -> line.startsWith("final ")).hasSize(3);
  }

  @Test
  void playsHalfATurnAtATime() throws IOException {
    assertThat(output(start(onModulePath("HalfTurns"))))
        .contains("1b1b3 is quiet")
        .anyMatch(line -> line.contains("home board"))
        .endsWith("White to move");
  }

  @Test
  void theGuideShowsTheExamplesAsTheyAre() throws IOException {
    List<String> blocks =
        Pattern.compile("(?s)```java\n(public final class (\\w+).*?)```")
            .matcher(Files.readString(Path.of("../docs/library.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    List<String> sources = new ArrayList<>();
    for (String name : List.of("ChooseTurn", "LiveAnalysis", "HalfTurns", "GreedyBot")) {
      String source = Files.readString(Path.of("src/test/java/com/example", name + ".java"));
      sources.add(source.substring(source.indexOf("public final class")));
    }
    assertThat(blocks).isEqualTo(sources);
  }

  private static List<String> onClassPath(String example) {
    String path = CLASSES + File.pathSeparator + LIBRARIES + File.separator + "*";
    return java("-cp", path, "com.example." + example);
  }

  private static List<String> onModulePath(String example) {
    String path = CLASSES + File.pathSeparator + LIBRARIES;
    return java("-p", path, "-m", "com.example/com.example." + example);
  }

  private static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    return command;
  }

  private static Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
  }

  /** Ends the input, and returns the rest of the output of a process that succeeds. */
  private static List<String> output(Process process) throws IOException {
    process.getOutputStream().close();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      List<String> lines = out.lines().toList();
      assertThat(process.onExit().join().exitValue()).isZero();
      return lines;
    }
  }

  private static List<String> entries(String ending) throws IOException {
    try (Stream<Path> files = Files.walk(INSTALLED);
        ZipFile jar =
            new ZipFile(
                files
                    .map(Path::toString)
                    .filter(f -> f.endsWith(ending))
                    .findAny()
                    .orElseThrow())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }
}
