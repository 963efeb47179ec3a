package io.shobu.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A library, with the module of examples that Maven has built against its installed copy. */
enum Library {
  CORE,
  PROTOCOL,
  BENCH;

  static final Path CHECKOUT = Path.of(System.getProperty("shobu.checkout"));

  /** Where an example finds itself and its libraries. */
  enum JavaPath {
    CLASS_PATH,
    MODULE_PATH
  }

  String shortName() {
    return name().toLowerCase(Locale.ROOT);
  }

  Path dependencies() {
    return Path.of("target/examples", shortName(), "target/dependency").toAbsolutePath();
  }

  /** The command that runs an example. JVM options may be put in at index 1. */
  List<String> command(JavaPath path, String example, String... arguments) {
    String entries = dependencies().resolveSibling("classes") + File.pathSeparator + dependencies();
    String module = "com.example." + shortName();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        switch (path) {
          case CLASS_PATH -> List.of("-cp", entries + File.separator + "*", module + "." + example);
          case MODULE_PATH -> List.of("-p", entries, "-m", module + "/" + module + "." + example);
        });
    command.addAll(List.of(arguments));
    return command;
  }

  List<String> run(JavaPath path, String example, String... arguments) throws IOException {
    return output(start(command(path, example, arguments)));
  }

  static Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
  }

  /** Ends the input, and returns the rest of the output of a process that succeeds. */
  static List<String> output(Process process) throws IOException {
    process.getOutputStream().close();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      List<String> lines = out.lines().toList();
      assertThat(process.onExit().join().exitValue()).isZero();
      return lines;
    }
  }
}
