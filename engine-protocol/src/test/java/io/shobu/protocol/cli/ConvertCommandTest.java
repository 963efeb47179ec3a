package io.shobu.protocol.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.console.CommandLines;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  private int convert(String from, String to, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of(folder.resolve(from).toString(), folder.resolve(to).toString()));
    return CommandLines.create(new ConvertCommand(), List.of())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments.toArray(String[]::new));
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
  void gathersAFoldersGamesAndPicksOneAgain() throws IOException {
    Files.writeString(folder.resolve("b.txt"), "0b1b2:1b1b2 *\n0c1c2:1b1b2 *");
    Files.writeString(folder.resolve("a.log"), "0:0:0:1:1:4:1");
    Files.writeString(folder.resolve("photo.png"), "");

    assertThat(convert(".", "all.pgn")).isZero();
    assertThat(convert(".", "all.pgn")).isZero();
    assertThat(convert("all.pgn", "one.rssgf")).isEqualTo(2);
    assertThat(convert("all.pgn", "one.rssgf", "--game", "4")).isEqualTo(2);
    assertThat(folder.resolve("one.rssgf")).doesNotExist();
    assertThat(convert("all.pgn", "one.rssgf", "--game", "2")).isZero();

    assertThat(folder.resolve("one.rssgf")).content().contains("0b1b2:1b1b2");
    assertThat(out.toString()).containsSubsequence("3 games.", "3 games.", "1 turn.");
    assertThat(err.toString())
        .containsSubsequence("photo.png: passed over", "pick one with --game N", "holds 3 games");
  }

  @Test
  void theGoodGamesMakeANewFileButReplaceNoOldOne() throws IOException {
    String games = "0a1a2:1b1b *\n0b1b2:1b1b2 *\n2a4a3:3b4b3 *\n0c1c2:1b1b2 *";
    Path in = Files.writeString(folder.resolve("in.pgn"), games);

    assertThat(convert("in.pgn", "in.pgn")).isEqualTo(2);
    assertThat(convert("in.pgn", "new.pgn")).isEqualTo(2);
    assertThat(convert("in.pgn", "last.txt", "--game", "4")).isZero();

    assertThat(in).hasContent(games);
    assertThat(folder.resolve("new.pgn")).content().contains("0b1b2:1b1b2", "0c1c2:1b1b2");
    assertThat(err.toString())
        .containsSubsequence("game 1: line 1: ", "game 3: line 3: ", "is left as it was");
    assertThat(out.toString()).contains("new.pgn: 2 games, without 2 bad ones.");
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
