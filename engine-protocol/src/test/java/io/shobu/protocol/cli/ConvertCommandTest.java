package io.shobu.protocol.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.console.CommandLines;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  private int convert(String from, String to) {
    return CommandLines.create(new ConvertCommand(), List.of())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(folder.resolve(from).toString(), folder.resolve(to).toString());
  }

  @Test
  void readsByContentAndWritesByExtension() throws IOException {
    Files.writeString(folder.resolve("log.rssgf"), "0:0:0:1:1:4:1\n");

    assertThat(convert("log.rssgf", "game.BSSGF")).isZero();
    Files.move(folder.resolve("game.BSSGF"), folder.resolve("game.txt"));
    assertThat(convert("game.txt", "game.txt")).isZero();

    assertThat(folder.resolve("game.txt"))
        .content()
        .startsWith("# Shobu text game, version 1, with an end mark\n")
        .endsWith("\n1. 0a1a2:1b1b2\n# End of Shobu file\n");
    assertThat(out.toString()).contains("game.txt: 1 turn. Unfinished.");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void anIllegalTurnLeavesTheOutputAsItWas() throws IOException {
    Files.writeString(folder.resolve("bad.txt"), "0a1a2:1b1b2\n2a4a3:0b4b3\n");
    Path old = Files.writeString(folder.resolve("old.rssgf"), "old");

    assertThat(convert("bad.txt", "old.rssgf")).isEqualTo(2);

    assertThat(err.toString())
        .hasLineCount(1)
        .contains("bad.txt: line 2: turn 2 (index 1): 2a4a3:0b4b3 is illegal: ");
    assertThat(old).hasContent("old");
  }

  @Test
  void badPathsAreBadArguments() throws IOException {
    Files.writeString(folder.resolve("game"), "startpos");
    Files.createDirectory(folder.resolve("empty"));

    assertThat(convert("missing", "out.txt")).isEqualTo(2);
    assertThat(convert("empty", "out.txt")).isEqualTo(2);
    assertThat(convert("game", "out.doc")).isEqualTo(2);

    assertThat(err.toString())
        .hasLineCount(3)
        .containsSubsequence(
            "no such file", "holds 0 games", "must end in .rssgf, .bssgf, .txt or .pgn");
    assertThat(folder.toFile().list()).containsOnly("game", "empty");
  }

  @Test
  void namesTheTitleOnStderr() throws IOException {
    Files.writeString(folder.resolve("in.txt"), "Club night\n0a1a2:1b1b2\n");

    assertThat(convert("in.txt", "out.txt")).isZero();

    assertThat(err.toString())
        .hasLineCount(1)
        .contains("in.txt: line 1: 'Club night' is taken for a title");
  }
}
