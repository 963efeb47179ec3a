package io.shobu.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A shell script as an engine. It notes what it reads, and the ids of its processes. */
final class ScriptedEngine {
  static final String TURN = "0a1a2:1a1a2";
  static final String REPLY = "2d4d3:3d4d3";
  static final String END_OF_INPUT = "end-of-input";

  private final Path folder;
  private final Map<String, String> actions = new LinkedHashMap<>();

  ScriptedEngine(Path folder) {
    this.folder = folder;
    on("ugi", "echo ugiok")
        .on("isready", "echo readyok")
        .on("quit", "exit")
        .on("go*", "echo bestmove " + TURN);
  }

  /** Runs shell commands on each line that fits a glob. */
  ScriptedEngine on(String glob, String commands) {
    actions.put(glob, commands);
    return this;
  }

  /** Answers each line that fits a glob with these lines. */
  ScriptedEngine says(String glob, String... lines) {
    return on(glob, "printf '%s\\n' '" + String.join("' '", lines) + "'");
  }

  EngineLauncher launcher() {
    StringBuilder script =
        new StringBuilder(
            "echo $$ >>pids; while read -r line; do echo \"$line\" >>heard; case $line in ");
    actions.forEach(
        (glob, commands) -> script.append(glob).append(") ").append(commands).append(" ;; "));
    return EngineClient.builder(
            List.of("sh", "-c", script + "esac; done; echo " + END_OF_INPUT + " >>heard"))
        .directory(folder);
  }

  EngineClient start() throws IOException, InterruptedException {
    return launcher().start();
  }

  List<String> heard() throws IOException {
    return Files.readAllLines(folder.resolve("heard"));
  }

  /** A killed orphan may stay a zombie for good, where nothing reaps; a zombie has no command. */
  void assertNoProcessIsLeft() throws IOException {
    for (String pid : Files.readAllLines(folder.resolve("pids"))) {
      ProcessHandle.of(Long.parseLong(pid))
          .ifPresent(
              process -> {
                for (int wait = 0; wait < 600 && process.info().command().isPresent(); wait++) {
                  process.onExit().completeOnTimeout(process, 100, TimeUnit.MILLISECONDS).join();
                }
                assertThat(process.info().command()).isEmpty();
              });
    }
  }
}
