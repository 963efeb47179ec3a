package io.shobu.protocol.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shobu.console.CommandLines;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveAndReviewTest {
  private static final String LOST_GAME =
      "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|3W/4/1B2/B2B b 10\n0d1d2:1d1d2 3d4d2:2a3a1\n";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w, 200000, win 3 3a4b4:0c4d4",
    "3W/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|1W2/1W2/3B/W3 b, 200000, loss 2",
    "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b, 0, loss 0",
    "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w, 0, win 0 none",
    "startpos, 0, unknown"
  })
  void solveEndsWithItsAnswer(String sfen, String millis, String last) {
    assertThat(run(new SolveCommand(), "--position", sfen, "--time", millis)).isZero();
    assertThat(out.toString().lines().toList()).endsWith(last);
  }

  @ParameterizedTest
  @CsvSource({
    "2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w, 200000, win-within 3 3a4b4:0c4d4",
    "3W/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|1W2/1W2/3B/W3 b, 200000, loss-within 2",
    "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w, 0, win-within 0 none",
    "startpos, 50, unknown"
  })
  void solveAnyEndsWithItsBound(String sfen, String millis, String last) {
    assertThat(run(new SolveCommand(), "--any", "--position", sfen, "--time", millis)).isZero();
    assertThat(out.toString().lines().toList()).endsWith(last);
  }

  @Test
  void solveGivesABoundAboveItsLastLine() {
    String sfen = "3B/2WB/2B1/4|W1WW/BBW1/4/B2B|4/1B2/3W/BBW1|2W1/1BWW/WB1B/1B2 w";

    assertThat(run(new SolveCommand(), "--position", sfen, "--nodes", "300000")).isZero();

    assertThat(out.toString()).containsPattern("force a win in \\d+\\.\\RBlack wins within \\d+: ");
    assertThat(out.toString().lines().toList()).endsWith("unknown");
  }

  @Test
  void solveKnowsTheTurnsThatLedToItsPosition() {
    String game = "startpos moves " + "0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a4:3a3a4 ".repeat(2);

    assertThat(run(new SolveCommand(), "--position", game)).isZero();

    assertThat(out.toString()).contains("The draw rules end the game");
    assertThat(out.toString().lines().toList()).endsWith("unknown");
  }

  @Test
  void solveSpeaksJson() throws IOException {
    String sfen = "2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w 0";

    assertThat(run(new SolveCommand(), "--position", sfen, "--nodes", "900000", "--json")).isZero();

    JsonNode json = new ObjectMapper().readTree(out.toString());
    assertThat(json.get("position").asText()).isEqualTo(sfen);
    assertThat(json.get("win").asBoolean() && json.get("shortest").asBoolean()).isTrue();
    assertThat(json.get("turnsToWin").asInt()).isEqualTo(3);
    assertThat(json.get("line")).hasSize(5);
  }

  @Test
  void reviewMarksAMissedWin() throws IOException {
    assertThat(run(new ReviewCommand(), saved(LOST_GAME), "--time", "20")).isZero();

    assertThat(out.toString())
        .containsPattern("1  Black  0d1d2:1d1d2 +100% +0% +loss in 1  missed win, better ")
        .contains("lets White shove off Black's last stone on board 2")
        .contains("Black: missed win 1", "White: best 1");
  }

  @Test
  void byDefaultAReviewRepeatsAndItsChancesJoinUp() throws IOException {
    String game = saved("1b1c2:2a1b2 2b4c3:1b4c3 0a1a3:3c1c3");
    assertThat(run(new ReviewCommand(), game)).isZero();
    String first = out.toString();
    assertThat(run(new ReviewCommand(), game, "--nodes", "200000")).isZero();

    assertThat(out.toString()).isEqualTo(first + first);
    List<Integer> chances =
        Pattern.compile("(?<!accuracy) (\\d+)%")
            .matcher(first)
            .results()
            .map(found -> Integer.valueOf(found.group(1)))
            .toList();
    assertThat(chances).hasSize(6);
    assertThat(List.of(chances.get(1) + chances.get(2), chances.get(3) + chances.get(4)))
        .containsOnly(100);
  }

  @Test
  void reviewSaysWhereAGameLeftTheBook() throws IOException {
    String file = saved("0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a2:3a3a2");

    assertThat(run(new ReviewCommand(), file, "--nodes", "0")).isZero();
    assertThat(run(new ReviewCommand(), file, "--nodes", "0", "--json")).isZero();

    assertThat(out.toString())
        .containsPattern("left the book on turn [23]|The book ends after turn 2")
        .containsPattern("\"leftBook\":[23],");
  }

  @Test
  void reviewSpeaksJson() throws IOException {
    assertThat(run(new ReviewCommand(), saved(LOST_GAME), "--time", "20", "--json")).isZero();

    JsonNode turns = new ObjectMapper().readTree(out.toString()).get("turns");
    assertThat(turns).hasSize(2);
    assertThat(out.toString()).contains("\"side\":\"black\",\"accuracy\":0.01,\"turningPoint\":1,");
    assertThat(turns.at("/0/verdict").asText()).isEqualTo("missed_win");
    assertThat(turns.at("/0/before/mate").asInt()).isEqualTo(1);
    assertThat(turns.at("/0/after/mate").asInt()).isEqualTo(-1);
    assertThat(turns.at("/0/explanation/code").asText()).isEqualTo("win_turned_to_loss");
    assertThat(turns.at("/0/explanation/message")).isEqualTo(turns.at("/0/reason"));
    assertThat(turns.at("/0/explanation/values/loss/values"))
        .hasToString("{\"side\":\"black\",\"board\":2}");
    assertThat(turns.at("/1/better").isNull()).isTrue();
  }

  @Test
  void aGameThatWentOnPastADrawIsJudgedWithoutDrawRules() throws IOException {
    String toAndFro = "0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a4:3a3a4 ";

    assertThat(run(new ReviewCommand(), saved(toAndFro.repeat(3)), "--time", "0", "--json"))
        .isZero();

    JsonNode turns = new ObjectMapper().readTree(out.toString()).get("turns");
    assertThat(turns.at("/7/after/cp").asInt()).isNotZero();
  }

  @Test
  void reviewWritesTheAnnotatedGameAndKeepsWhatWasThere() throws IOException {
    String file =
        saved(
            LOST_GAME.replace("0d1d2:1d1d2", "{Club game} 0d1d2:1d1d2 $14 {hasty} (0c1c2:1c1c2)"));
    Path once = folder.resolve("once.pgn");
    Path twice = folder.resolve("twice.pgn");

    assertThat(run(new ReviewCommand(), file, "--nodes", "500", "--out", once.toString())).isZero();
    assertThat(
            run(new ReviewCommand(), once.toString(), "--nodes", "500", "--out", twice.toString()))
        .isZero();

    GameNode root = SavedGames.read(once).tree();
    GameNode missed = root.children().get(0);
    assertThat(root.end().game()).isEqualTo(SavedGames.read(Path.of(file)).game());
    assertThat(String.join("\n", root.comments()))
        .contains("Club game", "Review: Black: missed win 1; accuracy 1%");
    assertThat(missed.glyphs()).containsExactly(14, 4);
    assertThat(missed.comments()).hasSize(2).startsWith("hasty");
    assertThat(missed.comments().get(1))
        .startsWith("Review: missed win (loss in 1): misses the chance");
    assertThat(root.children()).hasSize(3);
    assertThat(root.children().get(2).game().position().outcome()).isPresent();
    assertThat(twice).hasSameTextualContentAs(once);
  }

  @Test
  void aBadOutputIsRefusedBeforeTheReview() throws IOException {
    String file = saved(LOST_GAME);

    assertThat(run(new ReviewCommand(), file, "--out", folder.resolve("a.doc").toString()))
        .isEqualTo(2);
    assertThat(run(new ReviewCommand(), file, "--out", folder.resolve("no/a.pgn").toString()))
        .isEqualTo(2);

    assertThat(run(new ReviewCommand(), file, "--game", "1", "--out", file)).isEqualTo(2);

    assertThat(err.toString()).contains(".pgn", "there is no folder", "all the games");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void badInputIsNamed() throws IOException {
    assertThat(run(new ReviewCommand(), folder.resolve("none.txt").toString())).isEqualTo(2);
    assertThat(run(new ReviewCommand(), saved("0a1a2:2a1a2"))).isEqualTo(2);
    assertThat(run(new SolveCommand(), "--time", "-1")).isEqualTo(2);

    assertThat(err.toString()).contains("no such file", "illegal", "--time cannot be negative");
    assertThat(out.toString()).isEmpty();
  }

  private String saved(String text) throws IOException {
    return Files.writeString(folder.resolve("game.txt"), text).toString();
  }

  private int run(Object command, String... arguments) {
    return CommandLines.create(command, List.of())
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }
}
