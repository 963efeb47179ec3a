package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Converts files at and past the limits, in JVMs with small heaps. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class SmallHeapTest {
  private static final int MIB = 1 << 20;
  private static final int TURNS = 1_000_000;
  private static final List<String> SHUFFLE =
      List.of("0a1a2:1a1a2", "2d4d3:3d4d3", "0a2a1:1a2a1", "2d3d4:3d3d4");
  private static final String HEAD =
      """
      {"format":"RSSGF","version":1,"rules":"usp-game-1.0",\
      "result":{"outcome":"ongoing","reason":"unfinished"},""";

  private final List<String> arguments = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();

  @TempDir Path folder;

  /** Converts each pair of files, printing the count of turns or the refusal. */
  static final class Child {
    private Child() {}

    public static void main(String[] files) throws IOException {
      for (int i = 0; i < files.length; i += 2) {
        System.out.println(convert(Path.of(files[i]), Path.of(files[i + 1])));
      }
    }

    private static String convert(Path in, Path out) throws IOException {
      try {
        SavedGame saved = SavedGames.read(in);
        SavedGames.write(saved, out);
        return "wrote " + saved.game().length();
      } catch (SavedGameException e) {
        return e.getMessage();
      }
    }
  }

  /** Writes a collection, and then copies it. */
  static final class Copier {
    private Copier() {}

    public static void main(String[] files) throws IOException {
      SavedGame saved = SavedGames.parse(SHUFFLE.get(0) + "{" + "calm ".repeat(20) + "}");
      SavedGames.writeAll(Collections.nCopies(100_000, saved).iterator(), Path.of(files[0]));
      try (SavedGameReader games = SavedGames.readAll(Path.of(files[0]))) {
        SavedGames.writeAll(games, Path.of(files[1]));
      }
    }
  }

  @Test
  void aHundredThousandGamesPassThroughAHeapSmallerThanTheirFile() throws Exception {
    Path first = folder.resolve("first.pgn");
    Path copy = folder.resolve("copy.pgn");
    arguments.addAll(List.of(first.toString(), copy.toString()));

    runChild("-Xmx12m", Copier.class);

    assertThat(Files.size(first)).isGreaterThan(12 * MIB);
    assertThat(Files.mismatch(first, copy)).isEqualTo(-1);
  }

  @Test
  void limitsHoldOrAreRefusedClearly() throws Exception {
    // Empty arrays in arrays are the JSON that takes most memory for its size.
    String nest = "[".repeat(61) + "]".repeat(61);
    String extensions = "\"extensions\":{\"a\":[" + (nest + ",").repeat(8_500) + "0]},";
    String turns = "\"" + String.join("\",\"", SHUFFLE) + "\"";
    String everyLimit =
        HEAD + extensions + "\"turns\":[" + (turns + ",").repeat(TURNS / 4 - 1) + turns + "]}";
    expect(file("full", everyLimit, " ", 64 * MIB), "full.bssgf", "wrote " + TURNS);
    expect(folder.resolve("full.bssgf"), "full.txt", "wrote " + TURNS);
    expect(folder.resolve("full.txt"), "full.pgn", "wrote " + TURNS);
    expect(folder.resolve("full.pgn"), "swollen.rssgf", "limit of 64 MiB");
    String oneLine = (String.join(" ", SHUFFLE) + " ").repeat(TURNS / 4 + 1);
    expect(file("long", oneLine, " ", oneLine.length()), "no.txt", "limit of 1,000,000 turns");
    Path large = folder.resolve("large");
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(64 * MIB + 1);
    }
    expect(large, "no.txt", "limit of 64 MiB");
    String extension = HEAD + "\"extensions\":{\"a\":";
    expect(file("wide", extension + "[", "{},", 16 * MIB), "no.txt", "limit of 1 MiB");
    expect(file("string", extension + "\"", "x", 16 * MIB), "no.txt", "limit of 1 MiB");
    expect(file("number", extension, "1", MIB / 2), "no.txt", "1,000 digits");
    expect(file("deep", HEAD + "\"turns\":", "[", MIB), "no.txt", "limit of 64 levels");
    expect(file("remarks", SHUFFLE.get(0), "#x\n", 16 * MIB), "no.txt", "limit of 1 MiB");
    expect(file("lines", SHUFFLE.get(0), "(0a1a2:1a1a2)", 16 * MIB), "no.txt", "limit of 1 MiB");
    expect(file("brace", "{", "x", 16 * MIB), "no.txt", "limit of 1 MiB");
    expect(file("word", "", "0", MIB), "no.txt", "not a saved game");

    List<String> lines = runChild("-Xmx256m", Child.class);

    assertThat(lines).hasSameSizeAs(expected);
    for (int i = 0; i < lines.size(); i++) {
      assertThat(lines.get(i)).as(arguments.get(2 * i)).contains(expected.get(i));
    }
    assertThat(folder).isDirectoryNotContaining("glob:**{no.txt,swollen.rssgf,.tmp}");
  }

  private void expect(Path in, String out, String answer) {
    arguments.addAll(List.of(in.toString(), folder.resolve(out).toString()));
    expected.add(answer);
  }

  private Path file(String name, String start, String filler, int size) throws IOException {
    String padding = filler.repeat((size - start.length()) / filler.length());
    return Files.writeString(folder.resolve(name), start + padding);
  }

  private List<String> runChild(String heap, Class<?> main) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> command = new ArrayList<>(List.of(java, heap, "-cp", classPath, main.getName()));
    command.addAll(arguments);
    Path output = folder.resolve("stdout");
    Path errors = folder.resolve("stderr");
    Process child =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      int status = child.waitFor();
      assertThat(status).as("%s%s", Files.readString(output), Files.readString(errors)).isZero();
    } finally {
      child.destroyForcibly();
    }
    return Files.readAllLines(output);
  }
}
