package io.shobu.protocol.cli;

import static io.shobu.protocol.Positions.BLACK_HAS_WON;
import static io.shobu.protocol.Positions.START;
import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.shobu.diagram.Diagram;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineCommandsTest {
  private record Run(int status, String out, String err) {}

  @Test
  void movesListsTheTurnsInOrder() {
    assertThat(output("moves")).hasSize(232).isSorted().startsWith("0a1a2:1a1a2");
    assertThat(output("moves", "--position", WIN_IN_ONE)).hasSize(67);
    assertThat(run("moves", "--position", BLACK_HAS_WON))
        .matches(run -> run.status == 0 && run.out.isEmpty() && run.err.startsWith("Black wins"));
  }

  @ParameterizedTest
  @CsvSource({
    "startpos, 0, 1, 1",
    "startpos, 1, 1, 232",
    "startpos, 3, 1, 8675832",
    "startpos, 3, 3, 8675832",
    WIN_IN_ONE + ", 4, 2, 919369",
    "4/WBW1/2W1/4|1W2/3W/BW2/2BB|2W1/3B/3W/4|4/2W1/3B/1B2 w 2147483647, 3, 1, 123445",
    BLACK_HAS_WON + ", 2, 1, 0"
  })
  void perftCounts(String position, String depth, String threads, long nodes) {
    assertThat(output("perft", depth, "--position", position, "--threads", threads))
        .singleElement()
        .asString()
        .matches("nodes " + nodes + " time \\d+");
  }

  @Test
  void perftDividesByFirstTurn() {
    List<String> lines = output("perft", "2", "--divide", "--threads", "2");

    assertThat(lines.subList(0, lines.size() - 1))
        .containsExactlyElementsOf(
            Iterables.transform(
                Position.start().legalTurns(),
                turn -> turn + " " + Position.start().play(turn).legalTurns().size()));
    assertThat(Iterables.getLast(lines)).startsWith("nodes 50508 ");
  }

  @Test
  @Tag("slow")
  void benchCountsTheNodesOfAFreshSearchOfEachPosition() {
    List<String> lines = output("bench", "--depth", "6");

    long nodes = 0;
    for (String row : lines.subList(0, lines.size() - 1)) {
      Position position = Position.parse(row.replaceFirst("( [bw] \\d+) .*", "$1"));
      try (Engine engine = Engine.builder().build()) {
        nodes += engine.search(position, Limits.depth(6)).nodes();
      }
    }
    assertThat(lines).hasSize(11).last().asString().matches(nodes + " nodes [1-9]\\d* nps");
  }

  @Test
  void diagramPrintsWhatTheLibraryDraws() {
    Game game = Game.start().play(Turn.parse("0a1a2:1b1b2"));
    Diagram full = Diagram.afterLastTurn(game).from(Side.WHITE).draw("red=0a2").draw("2a4a3");

    assertThat(run("diagram").out).isEqualTo(Diagram.of(Position.start()).toSvg());
    assertThat(
            run(
                    "diagram",
                    "--position=0a1a2:1b1b2",
                    "--last-turn",
                    "--side=white",
                    "--draw=red=0a2,2a4a3")
                .out)
        .isEqualTo(full.toSvg());
  }

  @Test
  void analyseDrawsTheBoardsAndRanksTheTurns() {
    List<String> lines =
        output("analyse", "--position", WIN_IN_ONE, "--depth", "2", "--lines", "4");

    assertThat(String.join("\n", lines)).startsWith(Position.parse(WIN_IN_ONE).diagram());
    assertThat(lines)
        .filteredOn(line -> line.contains("%"))
        .hasSize(4)
        .first()
        .asString()
        .matches(" +1 +win in 1 +100% +\\S{11}");
  }

  @Test
  void analyseGivesProgramsLegalLines() throws IOException {
    JsonNode json = json("analyse", "--json", "--depth", "2", "--lines", "2", "--threads", "2");

    assertThat(json.get("position").asText()).isEqualTo(START);
    assertThat(json.get("bestTurn")).isEqualTo(json.at("/lines/0/turns/0"));
    assertThat(json.get("lines")).hasSize(2);
    for (JsonNode line : json.get("lines")) {
      assertThat(line.at("/score/cp").isInt()).isTrue();
      assertThat(line.at("/score/win").asDouble()).isStrictlyBetween(0.0, 1.0);
      Position position = Position.start();
      for (JsonNode turn : line.get("turns")) {
        position = position.play(Turn.parse(turn.asText()));
      }
    }
  }

  @Test
  void analyseExplainsAFinishedGame() throws IOException {
    JsonNode json = json("analyse", "--json", "--time", "0", "--position", BLACK_HAS_WON);

    assertThat(json.get("bestTurn").isNull()).isTrue();
    assertThat(json.get("outcome").asText()).startsWith("Black wins");
    assertThat(output("analyse", "--position", BLACK_HAS_WON))
        .endsWith("There is no turn to play.");
  }

  @ParameterizedTest
  @CsvSource({
    "pefrt 3, perft",
    "perft, DEPTH",
    "perft 99, DEPTH must be from 0 to",
    "perft 1 --threads 0, --threads must be from 1",
    "moves --position WWWW, four boards",
    "analyse --time -1, --time cannot be negative",
    "analyse --depth 0, depth must be at least 1",
    "analyse --lines 0, lines must be at least 1",
    "diagram --draw 0a1a2:2b1b2, is illegal",
    "bench --depth 0, depth must be at least 1",
    "usp --movetime -1, --movetime cannot be negative",
    "moves --log no/such/folder/log, no such file or folder"
  })
  void badArgumentsGetTheCauseAndStatusTwo(String arguments, String cause) {
    Run run = run(Iterables.toArray(Splitter.on(' ').split(arguments), String.class));

    assertThat(run.status).isEqualTo(2);
    assertThat(run.out).isEmpty();
    assertThat(run.err).startsWith("shobu").contains(cause).doesNotContain("Exception");
  }

  @Test
  void everyCommandHasHelp() {
    assertThat(output("--version")).singleElement().asString().startsWith("Shobu Engine ");
    assertThat(ShobuCommand.commandLine().getSubcommands().keySet())
        .contains("usp", "moves", "perft", "bench", "analyse")
        .allSatisfy(name -> assertThat(output(name, "--help").get(0)).startsWith("Usage: shobu "));
  }

  private static JsonNode json(String... arguments) throws IOException {
    return new ObjectMapper().readTree(Iterables.getOnlyElement(output(arguments)));
  }

  private static List<String> output(String... arguments) {
    Run run = run(arguments);
    assertThat(run.err).isEmpty();
    assertThat(run.status).isZero();
    return run.out.lines().toList();
  }

  private static Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        ShobuCommand.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Run(status, out.toString(), err.toString());
  }

  @Test
  void aPositionMayBeFollowedByTurns() {
    Position after = Position.start().play(Turn.parse("0a1a2:1b1b2"));
    for (String start : List.of("startpos", "position fen " + Position.start(), "")) {
      assertThat(output("moves", "--position", start + " moves 0a1a2:1b1b2"))
          .isEqualTo(after.legalTurns().stream().map(Turn::toString).toList());
    }
    for (String bad : List.of("", "start", "Edge 0a1a2:1b1b2", "startpos moves 2a4a3:3b4b3")) {
      assertThat(
              ShobuCommand.commandLine()
                  .setErr(new PrintWriter(new StringWriter()))
                  .execute("moves", "--position", bad))
          .isEqualTo(2);
    }
  }
}
