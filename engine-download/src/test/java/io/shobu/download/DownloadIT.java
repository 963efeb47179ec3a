package io.shobu.download;

import static io.shobu.download.Launch.WIN_IN_ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the download outside the checkout, and runs it with nothing on the PATH but a JRE. */
@DisabledOnOs(OS.WINDOWS)
class DownloadIT {
  private static final String VERSION = System.getProperty("shobu.version");
  private static final Path JDK = Path.of(System.getProperty("java.home"));

  /** A line for each command but play, and something that it must print. */
  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("moves", "0a1a2:1b1b2"),
          List.of("diagram", "</svg>"),
          List.of("api", "\"error\""),
          List.of("check,my programs/shobu-engine-" + VERSION + "/bin/shobu", "starts"),
          List.of("perft,2", "nodes 50508"),
          List.of("bench,--depth,2", " nps"),
          List.of("analyse,--depth,2,--json", "bestTurn"),
          List.of("convert,a game.txt,a game.rssgf", ""),
          List.of("solve,--position," + WIN_IN_ONE, "win 1 "),
          List.of("review,a game.rssgf,--time,10", "0a1a2:1b1b2"),
          List.of("book,--json", "version"),
          List.of("usp", "ok usp 1"),
          List.of("completion", "complete -F _complete_shobu"));

  @TempDir static Path folder;
  private static Path home;
  private static Path path;

  @BeforeAll
  static void unpack() throws IOException {
    Path into = Files.createDirectory(folder.resolve("my programs"));
    Path zip = Path.of(System.getProperty("shobu.download"));
    try (FileSystem archive =
            FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
        Stream<Path> entries = Files.walk(archive.getPath("shobu-engine-" + VERSION))) {
      for (Path entry : entries.toList()) {
        Path copy = Files.copy(entry, into.resolve(entry.toString()), COPY_ATTRIBUTES);
        Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(entry));
      }
    }
    home = into.resolve("shobu-engine-" + VERSION);
    path = Files.createDirectory(folder.resolve("path"));
    Files.createSymbolicLink(path.resolve("java"), runtime().resolve("bin/java"));
  }

  /** Java SE with no tools and no vectors; or the JDK itself, if it was packaged unable to link. */
  private static Path runtime() {
    Path jre = folder.resolve("a jre");
    String[] arguments = {"--add-modules", "java.se,jdk.unsupported", "--output", jre.toString()};
    return ToolProvider.findFirst("jlink")
        .filter(jlink -> jlink.run(System.out, System.err, arguments) == 0)
        .map(jlink -> jre)
        .orElse(JDK);
  }

  @Test
  void runsEveryCommand() throws IOException {
    Files.writeString(folder.resolve("a game.txt"), "0a1a2:1b1b2\n");
    List<String> tried = new ArrayList<>(List.of("play"));
    for (List<String> command : COMMANDS) {
      String[] arguments = command.get(0).split(",", -1);
      assertThat(run("hello 1\n", "shobu", arguments)).contains(command.get(1));
      tried.add(arguments[0]);
    }

    assertThat(folder.resolve("a game.rssgf")).isNotEmptyFile();
    String help = run("", "shobu", "--help");
    assertThat(
            Pattern.compile("(?m)^  (\\w+),? ")
                .matcher(help.substring(help.indexOf("Commands:")))
                .results()
                .map(found -> found.group(1)))
        .containsExactlyInAnyOrderElementsOf(tried);
  }

  @Test
  void theEngineAnswersAndBothProgramsKnowTheirVersion() throws IOException {
    assertThat(run("ugi\nposition fen " + WIN_IN_ONE + "\ngo depth 2\n", "shobu"))
        .contains("ugiok", "bestmove ");
    assertThat(run("", "shobu", "--version")).contains(VERSION);
    assertThat(run("", "shobu-bench", "--version")).contains(VERSION);
  }

  @Test
  void servesThePage() throws IOException, InterruptedException {
    Process play = launcher("shobu", "play", "--port=0", "--no-browser", "--data=my data").start();
    try {
      URI address = URI.create(play.inputReader(UTF_8).readLine());
      HttpResponse<String> page =
          HttpClient.newHttpClient()
              .send(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
      assertThat(page.statusCode()).isEqualTo(200);
      assertThat(page.body()).contains("<title>");
    } finally {
      play.destroy();
      play.waitFor();
    }
  }

  @Test
  void playsAMatchAgainstTheGuidesBot() throws IOException {
    Path bot =
        Path.of(System.getProperty("shobu.checkout"))
            .resolve("examples/protocol/src/main/java/com/example/protocol/GreedyBot.java");
    run(
        "",
        "shobu-bench",
        "match",
        "--engine=name=shobu,cmd='%s/bin/shobu'".formatted(home),
        // The bot is run from its source, so it alone gets the JDK.
        "--engine=name=bot,cmd='%s/bin/java' -cp '%s/lib/*' '%s'".formatted(JDK, home, bot),
        "--nodes=1000",
        "--pairs=1",
        "--start-timeout=300000",
        "--out=a match");

    assertThat(folder.resolve("a match/report.html")).isNotEmptyFile();
    assertThat(folder.resolve("a match/games").toFile().listFiles())
        .hasSize(2)
        .allSatisfy(
            game -> assertThat(game).content().containsPattern("empty_board|no_legal_turn"));
  }

  @Test
  void carriesNothingThatBuilds() {
    assertThat(home.resolve("bin").toFile().list())
        .containsOnly(
            "shobu", "shobu-bench", "launcher.sh", "launcher.cmd", "shobu.cmd", "shobu-bench.cmd");
    assertThat(home.resolve("bin/launcher.sh")).content().doesNotContain("mvn");
  }

  @Test
  void onlyThePageNeedsAWebServer() throws IOException {
    assertThat(classPath("shobu-play.jar")).contains("javalin", "jetty");
    assertThat(classPath("shobu.jar"))
        .contains("shobu-play.jar")
        .doesNotContain("javalin", "jetty");
    assertThat(classPath("shobu-bench.jar")).doesNotContain("javalin", "jetty");
  }

  @Test
  void saysThatAClusterNeedsACheckout() throws IOException {
    Process bench =
        launcher("shobu-bench", "selfplay", "--out=games", "--cluster=local[2]")
            .redirectErrorStream(true)
            .start();

    assertThat(bench.getInputStream()).asString(UTF_8).contains("needs Spark", "checkout");
    assertThat(bench.onExit().join().exitValue()).isEqualTo(2);
  }

  @Test
  void creditsEveryLibraryAndHasTheWindowsLaunchers() throws IOException {
    String credits = Files.readString(home.resolve("licences/THIRD-PARTY.txt"));
    for (String jar : home.resolve("lib").toFile().list()) {
      String name = jar.replaceFirst("-\\d.*", "");
      assertThat(credits)
          .contains(name.replaceFirst("^(jackson-|jetty-|logback-|jakarta.enterprise.).*", "$1*"));
    }
    assertThat(home.resolve("licences")).isDirectoryContaining("glob:**jmh-core-*-sources.jar");
    for (String program : List.of("shobu", "shobu-bench")) {
      assertThat(home.resolve("bin/" + program + ".cmd"))
          .content()
          .contains("..\\" + program + ".jar\" %*\r\n");
    }
  }

  private static String classPath(String jar) throws IOException {
    try (JarFile file = new JarFile(home.resolve(jar).toFile())) {
      return file.getManifest().getMainAttributes().getValue("Class-Path");
    }
  }

  private static String run(String input, String program, String... arguments) throws IOException {
    Path in = Files.writeString(folder.resolve("input"), input);
    Process process = launcher(program, arguments).redirectInput(in.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s", List.of(arguments)).isZero();
    return output;
  }

  private static ProcessBuilder launcher(String program, String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, home.resolve("bin").resolve(program).toString());
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", path.toString());
    return builder.redirectError(Redirect.INHERIT);
  }
}
