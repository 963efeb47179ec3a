package io.shobu.download;

import static io.shobu.download.Library.BENCH;
import static io.shobu.download.Library.CHECKOUT;
import static io.shobu.download.Library.CORE;
import static io.shobu.download.Library.JavaPath.CLASS_PATH;
import static io.shobu.download.Library.JavaPath.MODULE_PATH;
import static io.shobu.download.Library.PROTOCOL;
import static io.shobu.download.Library.output;
import static io.shobu.download.Library.start;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.core.Appender;
import com.google.common.collect.Iterables;
import io.shobu.download.Library.JavaPath;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks what depending on each library brings, and runs its examples as other projects would. */
class ConsumerIT {
  private static final String TURN = "[0-3][a-d1-4]{4}:[0-3][a-d1-4]{4}";
  private static final List<String> CORE_AND_GUAVA =
      List.of(
          "engine-core",
          "slf4j-api",
          "guava",
          "failureaccess",
          "listenablefuture",
          "jspecify",
          "error_prone_annotations",
          "j2objc-annotations");

  @TempDir Path folder;

  @Test
  void eachBringsLittle() {
    assertThat(jars(CORE)).hasSameElementsAs(CORE_AND_GUAVA);
    assertThat(jars(PROTOCOL))
        .filteredOn(jar -> !CORE_AND_GUAVA.contains(jar))
        .containsOnly(
            "engine-protocol",
            "jackson-annotations",
            "jackson-core",
            "jackson-databind",
            "juniversalchardet");
    assertThat(jars(BENCH))
        .filteredOn(jar -> !jars(PROTOCOL).contains(jar))
        .containsOnly("engine-bench", "commons-math3", "jmustache", "tomlj");
  }

  @ParameterizedTest
  @CsvSource({
    "CORE, search/Engine",
    "PROTOCOL, record/SavedGames",
    "BENCH, bench/match/Tournament"
  })
  void shipsItsLicenceSourcesAndTheJavadocOfTheApi(Library library, String type)
      throws IOException {
    Path built = CHECKOUT.resolve("engine-" + library.shortName() + "/target");
    Path installed = only(library.dependencies(), "engine-" + library.shortName() + "-*.jar");

    assertThat(entries(installed)).contains("META-INF/LICENSE");
    assertThat(entries(only(built, "*-sources.jar")))
        .contains("META-INF/LICENSE", "io/shobu/" + type + ".java");
    assertThat(entries(only(built, "*-javadoc.jar")))
        .anyMatch(name -> name.endsWith("io/shobu/" + type + ".html"))
        .noneMatch(name -> name.matches(".*/(internal|cli|text|store)/.*"));
    try (JarFile jar = new JarFile(installed.toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path")).isNull();
    }
  }

  /** The bench's class path has all three libraries. */
  @Test
  void theHostsLogSettingsHold() throws IOException, URISyntaxException {
    Path settings =
        Files.writeString(
            folder.resolve("logback.xml"),
            """
            <configuration>
              <appender name="file" class="ch.qos.logback.core.FileAppender">
                <file>%s</file>
                <encoder><pattern>host: %%msg%%n</pattern></encoder>
              </appender>
              <root level="debug"><appender-ref ref="file"/></root>
            </configuration>
            """
                .formatted(folder.resolve("host.log")));
    List<String> command = PROTOCOL.command(CLASS_PATH, "GreedyBot");
    String bench = BENCH.dependencies() + File.separator + "*";
    command.set(
        2,
        String.join(
            File.pathSeparator, command.get(2), bench, jarOf(Logger.class), jarOf(Appender.class)));
    command.add(1, "-Dlogback.configurationFile=" + settings);
    Process bot = start(command);
    bot.getOutputStream().write("isready\n".getBytes(UTF_8));

    assertThat(output(bot)).containsExactly("readyok");
    assertThat(folder.resolve("host.log")).content().containsPattern("host: .*readyok");
  }

  @ParameterizedTest
  @CsvSource({"CLASS_PATH, false", "CLASS_PATH, true", "MODULE_PATH, false", "MODULE_PATH, true"})
  void playsTheSameOnEitherPathWithOrWithoutVectors(JavaPath path, boolean vectors)
      throws IOException {
    List<String> command = CORE.command(path, "Fingerprint");
    if (vectors) {
      command.addAll(1, List.of("--add-modules=jdk.incubator.vector", "-Dshobu.kernel=vector"));
    }
    List<String> lines = output(start(command));

    assertThat(lines.get(0)).startsWith(vectors ? "vector" : "portable");
    assertThat(lines.get(1)).isEqualTo(path == MODULE_PATH ? "io.shobu.core" : "null");
    try (Engine engine = Engine.builder().build()) {
      assertThat(lines).endsWith(engine.search(Position.start(), Limits.nodes(20_000)).toString());
    }
  }

  @Test
  void choosesATurn() throws IOException {
    assertThat(CORE.run(CLASS_PATH, "ChooseTurn").get(0)).matches(TURN + " .+");
  }

  @Test
  void analysesUntilItIsCancelled() throws IOException {
    Process example = start(CORE.command(CLASS_PATH, "LiveAnalysis"));
    assertThat(example.inputReader(UTF_8).readLine()).startsWith("depth 1");
    assertThat(output(example)).filteredOn(line -> line.startsWith("final ")).hasSize(3);
  }

  @Test
  void playsHalfATurnAtATime() throws IOException {
    assertThat(CORE.run(MODULE_PATH, "HalfTurns"))
        .contains("1b1b3 is quiet")
        .anyMatch(line -> line.contains("home board"))
        .endsWith("White to move");
  }

  @Test
  void drawsAPosition() throws IOException {
    assertThat(CORE.run(MODULE_PATH, "DrawPosition"))
        .anyMatch(line -> line.contains("data-slide=\"3a1b2\""))
        .endsWith("</svg>");
  }

  @Test
  void playsFromTheBook() throws IOException {
    assertThat(CORE.run(MODULE_PATH, "PlayFromBook"))
        .anyMatch(line -> line.contains("0a1b2:3a1b2"));
  }

  @Test
  void teachesWithTheCoachAndTheReviewer() throws IOException {
    assertThat(CORE.run(MODULE_PATH, "Teach"))
        .contains("0a1b2:3a1b2 BEST ")
        .anyMatch(line -> line.contains(" would shove off "))
        .anyMatch(line -> line.startsWith("0b2a2:3b2a2 BLUNDER "));
  }

  /** Black leads by a fourth stone, worth 120, and can force a trade of it for White's third. */
  @Test
  void searchesWithItsOwnEvaluation() throws IOException {
    assertThat(CORE.run(MODULE_PATH, "OwnEvaluation")).containsExactly("+1.80");
  }

  @ParameterizedTest
  @EnumSource
  void savesAGameAndGivesItsJson(JavaPath path) throws IOException {
    assertThat(PROTOCOL.run(path, "GameServer", folder.toString()))
        .singleElement()
        .asString()
        .containsPattern("\"turns\":\\[\"0a1a2:1b1b2\",\"" + TURN + "\"]")
        .contains("\"reason\":\"unfinished\"");
    assertThat(folder).isDirectoryContaining("glob:**.rssgf");
  }

  @ParameterizedTest
  @CsvSource({"CLASS_PATH, GreedyBot", "MODULE_PATH, MctsBot"})
  void theClientDrivesABot(JavaPath path, String bot) throws IOException {
    String[] engine = PROTOCOL.command(path, bot).toArray(String[]::new);

    assertThat(PROTOCOL.run(path, "AskAnotherEngine", engine))
        .singleElement()
        .asString()
        .matches(TURN);
  }

  @ParameterizedTest
  @EnumSource
  @DisabledOnOs(OS.WINDOWS)
  void runsATournament(JavaPath path) throws IOException {
    List<String> lines =
        BENCH.run(path, "RoundRobin", Launch.BIN.resolve("shobu").toString(), folder.toString());

    assertThat(lines).filteredOn(line -> line.startsWith("game ")).hasSize(18);
    assertThat(lines.subList(18, 21))
        .extracting(line -> line.substring(0, line.indexOf(' ')))
        .containsExactly("shobu", "priors", "first");
    assertThat(folder.resolve("report.html")).content().contains("priors");
    assertThat(folder.resolve("summary.json")).content().contains("priors");
  }

  private static List<String> jars(Library library) {
    return Arrays.stream(library.dependencies().toFile().list())
        .map(jar -> jar.replaceFirst("-\\d.*", ""))
        .toList();
  }

  private static String jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static Path only(Path folder, String glob) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      return Iterables.getOnlyElement(files);
    }
  }

  private static List<String> entries(Path file) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }
}
