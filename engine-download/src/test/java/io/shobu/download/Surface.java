package io.shobu.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lists what a pair of launchers offers. It uses the JDK alone, so that {@code .ci/record-release}
 * can run this file on a release.
 */
final class Surface {
  private static final Pattern COMMAND = Pattern.compile("function _picocli_(\\S+)\\(\\) \\{");
  private static final Pattern FLAGS = Pattern.compile(" +local (flag|arg)_opts=\"(.*)\"");
  private static final Pattern VALUES =
      Pattern.compile(" +local \\S+_option_args=\\((.*)\\) # (\\S+) values");
  private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]+)['\"]");

  private final Path bin;

  Surface(Path bin) {
    this.bin = bin;
  }

  /** Writes the lists of the launchers in one folder into another. */
  public static void main(String[] arguments) throws IOException {
    Surface release = new Surface(Path.of(arguments[0]));
    Files.write(Path.of(arguments[1], "commands.txt"), release.commands());
    Files.write(Path.of(arguments[1], "options.txt"), release.options());
  }

  /**
   * A line for each command, flag and named value of a flag, read from the completion scripts. A
   * flag that takes a value ends in "=". The search parameters of --set may change in any release.
   */
  List<String> commands() throws IOException {
    List<String> script = new ArrayList<>(output("", "shobu", "completion"));
    script.addAll(output("", "shobu-bench", "completion"));
    List<String> found = new ArrayList<>();
    String command = "";
    for (String line : script) {
      Matcher start = COMMAND.matcher(line);
      Matcher flags = FLAGS.matcher(line);
      Matcher values = VALUES.matcher(line);
      if (start.matches()) {
        command = start.group(1).replace('_', ' ');
        found.add(command);
      } else if (flags.matches()) {
        found.addAll(wrap(command + " ", flags.group(2), flags.group(1).equals("arg") ? "=" : ""));
      } else if (values.matches() && !values.group(2).equals("--set")) {
        found.addAll(wrap(command + " " + values.group(2) + "=", values.group(1), ""));
      }
    }
    return found.stream().sorted().toList();
  }

  /** The engine's declarations of its UGI options. */
  List<String> options() throws IOException {
    return output("ugi\n", "shobu").stream().filter(line -> line.startsWith("option ")).toList();
  }

  private static List<String> wrap(String before, String quotedWords, String after) {
    return QUOTED.matcher(quotedWords).results().map(w -> before + w.group(1) + after).toList();
  }

  private List<String> output(String input, String program, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, bin.resolve(program).toString());
    Process process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    List<String> lines = process.inputReader(UTF_8).lines().toList();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command + " failed");
    }
    return lines;
  }
}
