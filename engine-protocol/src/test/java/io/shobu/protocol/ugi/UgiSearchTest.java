package io.shobu.protocol.ugi;

import static io.shobu.protocol.Positions.START;
import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.shobu.protocol.RandomGames;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When searches start, stop and answer. */
class UgiSearchTest extends UgiFixture {
  private static final String HOURS = "100000000";

  @Test
  void reportsEachDepthAndThenOneTurn() {
    List<String> lines = search("go depth 3");

    assertThat(lines.subList(0, lines.size() - 1))
        .allMatch(
            line ->
                line.matches(
                    "info depth [123] seldepth \\d+ multipv 1 score cp -?\\d+ nodes \\d+ nps \\d+"
                        + " hashfull \\d+ time \\d+ pv( \\S{11})+"))
        .anyMatch(line -> line.startsWith("info depth 3 "));
    String turn = Iterables.getLast(lines).substring("bestmove ".length());
    assertThat(lines.get(lines.size() - 2)).contains(" pv " + turn);
  }

  @Test
  void answersIsreadyAndQueriesDuringASearch() {
    client.ask("info depth", "go movetime " + HOURS);

    assertThat(repliesTo("query p1turn"))
        .contains("response true")
        .noneMatch(line -> line.startsWith("bestmove"));
    assertLegal(client.ask("bestmove", "stop"), START);
  }

  @Test
  void ignoresStopAndPonderhitWithNoSearch() {
    assertThat(repliesTo("stop", "ponderhit", "stop")).isEmpty();
    assertThat(search("go depth 2")).anyMatch(line -> line.startsWith("info depth 2 "));
    assertThat(repliesTo("stop")).isEmpty();
  }

  @Test
  void givesOneLegalTurnForEachOfHundredsOfSearchesStoppedAtOnce() {
    List<String> positions = new ArrayList<>();
    List<String> commands = new ArrayList<>();
    List<String> searches = List.of("go infinite", "go depth 50", "go ponder movetime 9", "go");
    for (int i = 0; i < 300; i++) {
      positions.add(RandomGames.play(i, i % 7).position().toString());
      commands.addAll(List.of("position fen " + positions.get(i), searches.get(i % 4), "stop"));
    }

    List<String> answers = bestmoves(repliesTo(commands.toArray(String[]::new)));

    assertThat(answers).hasSameSizeAs(positions);
    for (int i = 0; i < answers.size(); i++) {
      assertLegal(answers.get(i), positions.get(i));
    }
  }

  @Test
  void worksThroughAScriptLongerThanItsQueueInOrder() {
    int pairs = EngineQueue.CAPACITY;
    client.send(
        ("position fen " + WIN_IN_ONE + "\ngo nodes 1\nposition startpos\ngo nodes 1\n")
            .repeat(pairs));

    List<String> answers = bestmoves(client.hangUp());

    assertThat(answers).hasSize(2 * pairs);
    for (int i = 0; i < answers.size(); i++) {
      assertLegal(answers.get(i), i % 2 == 0 ? WIN_IN_ONE : START);
    }
  }

  @Test
  void neverStopsReadingBehindAnInfiniteSearch() {
    assertThat(bestmoves(repliesTo("go infinite", "uginewgame\n".repeat(300), "stop"))).hasSize(1);
  }

  @Test
  void aSecondGoEndsAnInfiniteSearch() {
    assertLegal(client.ask("bestmove", "go infinite", "go depth 2"), START);
    assertThat(client.until("bestmove")).anyMatch(line -> line.startsWith("info depth 2 "));
  }

  @ParameterizedTest
  @CsvSource({"infinite, stop", "ponder movetime 1, stop", "ponder movetime 1, ponderhit"})
  void holdsAWinUntilToldAndSleepsMeanwhile(String limits, String release) {
    client.send("position fen " + WIN_IN_ONE, "go " + limits);
    assertThat(client.next()).contains(" score mate 1 ");

    while (!isEngineAsleep()) {
      assertThat(bestmoves(repliesTo())).isEmpty();
    }

    assertThat(bestmoves(repliesTo())).isEmpty();
    assertLegal(client.ask("bestmove", release), WIN_IN_ONE);
  }

  @Test
  void ponderingIgnoresTheClockUntilPonderhit() {
    client.send("go ponder p1time 0 p2time 0");

    assertThat(bestmoves(client.until("info depth 3 "))).isEmpty();
    assertLegal(client.ask("bestmove", "ponderhit"), START);
  }

  @Test
  void finishesAPipedSearchAtTheEndOfInput() {
    client.send("go depth 4");

    List<String> lines = client.hangUp();

    assertThat(lines).anyMatch(line -> line.startsWith("info depth 4 "));
    assertLegal(Iterables.getLast(lines), START);
  }

  @ParameterizedTest
  @ValueSource(strings = {"go infinite", "go", "go ponder movetime 5", "go depth 100000"})
  void stopsAnEndlessSearchAtTheEndOfInput(String go) {
    client.send(go);

    assertLegal(Iterables.getOnlyElement(bestmoves(client.hangUp())), START);
  }

  @Test
  void quitStopsASearchAndReadsNoFurther() {
    client.send("go movetime " + HOURS, "quit", "isready");

    List<String> lines = client.awaitEnd();

    assertLegal(Iterables.getLast(lines), START);
    assertThat(lines).doesNotContain("readyok");
  }

  @Test
  void givesUpWhenTheClientHasGone() {
    client.stopListening();
    client.send("go movetime " + HOURS);

    assertThat(client.hangUp()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p1time 0 p2time 0",
        "p1time -50 p2time -50 p1inc -1 p2inc -1 movestogo -3",
        "p1time 5 p2time 5 p1inc " + HOURS + " p2inc " + HOURS,
        "p1time 1 p2time " + HOURS + " movestogo 99999999999",
        "btime 1 wtime " + HOURS + " binc 0 winc " + HOURS,
        "movetime 0",
        "movetime -99999999999999999999",
        "movetime 99999999999999999999 depth 1",
        "depth 0",
        "depth 100000 nodes 500",
        "nodes -1",
        "DEPTH 1"
      })
  void givesALegalTurnWhateverTheNumbers(String limits) {
    List<String> lines = search("go " + limits);

    assertThat(lines).noneMatch(line -> line.startsWith(ERROR));
    assertLegal(Iterables.getLast(lines), START);
  }

  @ParameterizedTest
  @ValueSource(strings = {"p2time 0 p1time " + HOURS, "wtime 0 btime " + HOURS})
  void whitePlaysByItsOwnClock(String clocks) {
    String bestmove = client.ask("bestmove", "position startpos moves 0a1a2:1b1b2", "go " + clocks);

    assertLegal(bestmove, sfen());
  }

  @Test
  void choosesAmongSearchmovesOnly() {
    assertThat(client.ask("bestmove", "go searchmoves 0a1a2:1b1b2 0D1D3:3a1a3 depth 2"))
        .isIn("bestmove 0a1a2:1b1b2", "bestmove 0d1d3:3a1a3");
  }

  @Test
  void countsMateInTheWinnersTurns() {
    String winInTwo = "position fen 4/WBW1/2W1/4|1W2/3W/BW2/2BB|2W1/3B/3W/4|4/2W1/3B/1B2 w 35";

    assertThat(search(winInTwo, "go depth 8")).anyMatch(line -> line.contains(" score mate 2 "));
    assertThat(search(winInTwo + " moves 3c3c4:0c3c4", "go depth 8"))
        .anyMatch(line -> line.contains(" score mate -1 "));
  }

  /** Whether the search is over, and no thread of the engine is busy while it holds its answer. */
  private static boolean isEngineAsleep() {
    List<Thread.State> states =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().startsWith("shobu-"))
            .map(Thread::getState)
            .toList();
    assertThat(states).isNotEmpty();
    return !states.contains(Thread.State.RUNNABLE);
  }
}
