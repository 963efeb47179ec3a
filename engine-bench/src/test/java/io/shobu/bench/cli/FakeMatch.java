package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A {@code match} command between copies of fake-engine.sh, in a folder of its own. */
final class FakeMatch {
  record Run(int status, String out, String err) {}

  private final Path root;
  private final Path script;
  private final List<String> arguments = new ArrayList<>();
  private final List<String> names = new ArrayList<>();

  FakeMatch(Path root) throws IOException {
    this.root = root;
    script = root.resolve("fake engine.sh");
    Files.write(script, Resources.toByteArray(Resources.getResource(getClass(), "fake-engine.sh")));
    Path book = Files.writeString(root.resolve("book"), "startpos");
    with("match", "--out", out().toString(), "--openings", book.toString());
  }

  /** Adds an engine. The tail is the script's last arguments, then any further fields. */
  FakeMatch engine(String name, String protocol, String tail) throws IOException {
    names.add(name);
    Path notes = Files.createDirectories(root.resolve(name));
    return with(
        "--engine",
        "name=%s,protocol=%s,cmd=sh '%s' '%s' %s %s"
            .formatted(name, protocol, script, notes, protocol, tail));
  }

  FakeMatch with(String... more) {
    arguments.addAll(List.of(more));
    return this;
  }

  Run run(String... more) {
    return execute(Stream.concat(arguments.stream(), Stream.of(more)).toArray(String[]::new));
  }

  static Run execute(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Run(status, out.toString(), err.toString());
  }

  /** Runs it in a JVM of its own, which its engines may signal. */
  Run runAsProcess() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(arguments);
    Path out = root.resolve("stdout");
    Path err = root.resolve("stderr");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
  }

  Path out() {
    return root.resolve("out");
  }

  JsonNode summary() throws IOException {
    return new ObjectMapper().readTree(out().resolve("summary.json").toFile());
  }

  Path gameFile(int number) {
    return out().resolve("games/%06d.rssgf".formatted(number));
  }

  SavedGame game(int number) throws IOException {
    return SavedGames.read(gameFile(number));
  }

  long savedGames() throws IOException {
    try (Stream<Path> files = Files.list(out().resolve("games"))) {
      return files.count();
    }
  }

  List<String> heardBy(String name) throws IOException {
    return Files.readAllLines(root.resolve(name).resolve("heard"));
  }

  List<String> processesOf(String name) throws IOException {
    Path pids = root.resolve(name).resolve("pids");
    return Files.exists(pids) ? Files.readAllLines(pids) : List.of();
  }

  void assertNoProcessIsLeft() throws IOException {
    assertThat(names.stream().anyMatch(name -> Files.exists(root.resolve(name).resolve("pids"))))
        .as("an engine was started")
        .isTrue();
    for (String name : names) {
      for (String pid : processesOf(name)) {
        ProcessHandle.of(Long.parseLong(pid)).ifPresent(FakeMatch::assertDies);
      }
    }
  }

  /** A killed orphan may stay a zombie for good, where nothing reaps; a zombie has no command. */
  private static void assertDies(ProcessHandle process) {
    for (int wait = 0; wait < 600 && process.info().command().isPresent(); wait++) {
      process.onExit().completeOnTimeout(process, 100, TimeUnit.MILLISECONDS).join();
    }
    assertThat(process.info().command()).isEmpty();
  }

  Path workingFolderOf(String name) throws IOException {
    return Path.of(Files.readString(root.resolve(name).resolve("pwd")).strip());
  }
}
