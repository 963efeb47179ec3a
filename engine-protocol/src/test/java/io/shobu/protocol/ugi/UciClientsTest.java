package io.shobu.protocol.ugi;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What clients written for UCI send, and what a client that knows no rules needs. */
class UciClientsTest extends UgiFixture {
  private static final String WIN_IN_TWO =
      "position fen 4/WBW1/2W1/4|1W2/3W/BW2/2BB|2W1/3B/3W/4|4/2W1/3B/1B2 w 35";

  @ParameterizedTest
  @CsvSource({
    "joho isready, joho, readyok",
    "isready please now, please now, readyok",
    "joho query p1turn now, joho now, response true",
    "go movetime 50 foo, foo, bestmove",
    "go foo 5 depth 1 bar, foo 5 bar, bestmove",
    "go searchmoves 0a1a2:1b1b2 foo depth 1, foo, bestmove 0a1a2:1b1b2",
    "go movetim 50, movetim 50, bestmove"
  })
  void skipsUnknownWordsWithOneNoticeAndObeysTheRest(String command, String words, String answer) {
    client.send(command);

    assertThat(client.until(answer))
        .filteredOn(line -> line.startsWith("info string"))
        .containsExactly("info string skipped '" + words + "'; try help");
  }

  @Test
  void skipsAWordBeforeTheTurnsOfAPosition() {
    assertThat(repliesTo("position startpos foo moves 0a1a2:1b1b2", "query p1turn"))
        .containsExactly("info string skipped 'foo'; try help", "response false");
  }

  @Test
  void goMateEndsWithOrWithoutAWin() {
    assertThat(search(WIN_IN_TWO, "go mate 2")).anyMatch(line -> line.contains(" score mate 2 "));
    assertThat(search("position startpos", "go mate 2"))
        .noneMatch(line -> line.contains(" mate "))
        .last()
        .asString()
        .matches("bestmove \\S{11}");
  }

  @Test
  void debugAddsRemarksUntilItIsTurnedOff() {
    assertThat(search("debug on", "position startpos", "go depth 1"))
        .filteredOn(line -> line.startsWith("info string debug: "))
        .hasSize(2);
    assertThat(repliesTo("debug off", "position startpos")).isEmpty();
  }

  @Test
  void clearHashForgetsTheSearchesButNotThePosition() {
    long first = nodes(search("position startpos moves 0a1a2:1b1b2", "go depth 5"));

    assertThat(nodes(search("go depth 5"))).isNotEqualTo(first);
    assertThat(repliesTo("setoption name Clear Hash")).isEmpty();
    assertThat(nodes(search("go depth 5"))).isEqualTo(first);
  }

  @Test
  void evalGivesTheNetworksValue() {
    assertThat(repliesTo("eval"))
        .singleElement()
        .asString()
        .startsWith("Evaluation for Black: " + Network.bundled().value(Position.start()) + " (win");
  }

  @Test
  void goPerftCountsAfterEachTurnAndCanBeStopped() {
    client.send("go perft 2");

    assertThat(client.until("Nodes searched")).hasSize(233).endsWith("Nodes searched: 50508");
    assertThat(repliesTo("go perft 20", "stop")).containsExactly("info string perft was stopped");
  }

  @Test
  void everyOptionAcceptsTheLowEndOfItsRange() {
    client.send("ugi");
    List<String> commands = new ArrayList<>();
    for (String line : client.until("ugiok")) {
      Matcher spin = Pattern.compile("option name (.*) type spin .* min (\\d+) .*").matcher(line);
      for (int above = 0; spin.matches() && above < 3; above++) {
        commands.add(
            "setoption name "
                + spin.group(1)
                + " value "
                + (Integer.parseInt(spin.group(2)) + above));
      }
    }

    assertThat(commands).contains("setoption name Repetitions value 1");
    assertThat(repliesTo(commands.toArray(String[]::new))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0a1a2:2a1a2, p2win", "0a1a2:1b1b2 0b1b2:1a1a2, p1win", "0a1a2:1b1b2 none, p1win"})
  void whoeverPlaysAnIllegalTurnHasLostUntilTheNextGoodPosition(String turns, String result) {
    assertThat(repliesTo("position startpos moves " + turns, "query gameover", "query result"))
        .endsWith("response true", "response " + result);
    assertThat(repliesTo("position startpos", "query gameover", "query result"))
        .containsExactly("response false", "response none");
  }

  @Test
  void anErrorInTheSearchStillEndsInALegalTurn() {
    Engine.Builder broken =
        Engine.builder()
            .evaluation(
                position -> {
                  throw new StackOverflowError();
                });
    try (EngineBackend engine = EngineBackend.of(broken.hashMegabytes(1).build())) {
      List<String> lines =
          Client.pipe("go depth 2\n", (in, out) -> UgiSession.run(in, out, engine, "Test"));

      assertThat(lines.get(0)).startsWith(ERROR).contains("StackOverflowError");
      assertLegal(lines.get(1), Position.start().toString());
    }
  }

  private static long nodes(List<String> lines) {
    return Long.parseLong(lines.get(lines.size() - 2).replaceAll(".* nodes (\\d+) .*", "$1"));
  }
}
