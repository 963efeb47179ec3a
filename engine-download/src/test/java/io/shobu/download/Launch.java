package io.shobu.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One run of a launcher as a real process, with its streams in files. */
record Launch(Process process, Path outFile, Path errFile) {
  static final Path BIN = Path.of(System.getProperty("shobu.checkout"), "bin");
  static final String WIN_IN_ONE = "4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0";

  /** A launcher, to be run in another folder with this JVM's Java and no stray JVM options. */
  static ProcessBuilder builder(Path launcher, Path folder, String... arguments) {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    List.of("SHOBU_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(environment::remove);
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  static Launch start(ProcessBuilder builder, String input) throws IOException {
    Path streams = Files.createTempDirectory(builder.directory().toPath(), "streams");
    Path out = streams.resolve("out");
    Path err = streams.resolve("err");
    builder.redirectInput(Files.writeString(streams.resolve("in"), input).toFile());
    return new Launch(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  int status() {
    return process.onExit().join().exitValue();
  }

  List<String> out() throws IOException {
    process.onExit().join();
    return Files.readAllLines(outFile, UTF_8);
  }

  String err() throws IOException {
    process.onExit().join();
    return Files.readString(errFile);
  }
}
