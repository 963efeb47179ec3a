package io.shobu.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
  private static final Turn TURN = Turn.parse("0a1a2:1b1b2");
  private static final Turn FIRST = Position.start().legalTurns().get(0);

  private final List<String> faults = new CopyOnWriteArrayList<>();

  @Test
  void aBotGetsTheGameAndAShareOfItsOwnClock() {
    List<Object> seen = new ArrayList<>();

    List<String> lines =
        pipe(
            "ugi\nisready\nposition startpos moves "
                + TURN
                + "\nquery p1turn\ngo p1time 1 p2time 900000\n",
            (played, limits, listener) -> {
              seen.addAll(List.of(played.turns(), limits.timeBudget().orElseThrow()));
              return Turn.parse("2a4a3:3a4a3");
            });

    assertThat(lines)
        .startsWith("id name Mine")
        .endsWith("ugiok", "readyok", "response false", "bestmove 2a4a3:3a4a3")
        .noneMatch(line -> line.contains("Hash"));
    assertThat(seen.get(0)).isEqualTo(List.of(TURN));
    assertThat((Duration) seen.get(1)).isBetween(Duration.ofSeconds(30), Duration.ofSeconds(300));
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"go movetime 1\n", "go infinite\nstop\n"})
  void anInterruptIsTheSignalToStop(String script) {
    ReportingBot patient =
        (played, limits, listener) -> {
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return TURN;
        };

    assertThat(pipe(script + script, patient))
        .containsExactly("bestmove " + TURN, "bestmove " + TURN);
  }

  @Test
  void aBotThatIgnoresStopDoesNotKeepTheProcessAlive() {
    Semaphore release = new Semaphore(0);

    List<String> lines =
        pipe(
            "go infinite\nquit\n",
            (played, limits, listener) -> {
              release.acquireUninterruptibly();
              return TURN;
            });
    release.release();

    assertThat(lines.get(0)).endsWith("the bot did not stop when it was interrupted");
    assertThat(lines).endsWith("bestmove " + FIRST);
  }

  @Test
  void reportsBecomeInfo() {
    List<String> lines =
        pipe(
            "go depth 3\n",
            (played, limits, listener) -> {
              Line line = Line.of(Score.estimate(42), List.of(TURN));
              listener.onProgress(Analysis.of(List.of(line), 3, 100, Duration.ofSeconds(1)));
              return TURN;
            });

    assertThat(lines.get(0)).startsWith("info depth 3 ").contains("score cp 42 nodes 100 ");
  }

  @Test
  void aFaultIsNamedAndALegalTurnIsPlayed() {
    Map<String, ReportingBot> bots =
        Map.of(
            "gave no turn", (played, limits, listener) -> null,
            "is illegal", (played, limits, listener) -> Turn.parse("0a1a2:2a1a2"),
            "threw java.lang.ArrayIndexOutOfBounds",
                (played, limits, listener) -> (new Turn[0])[played.length()]);
    bots.forEach(
        (cause, bot) -> {
          List<String> lines = pipe("go depth 1\n", bot);

          assertThat(lines.get(0)).startsWith("info string error: the bot").contains(cause);
          assertThat(lines).endsWith("bestmove " + FIRST);
          assertThat(pipe("hello 1\ngo\n", bot)).endsWith("bestmove " + FIRST);
          assertThat(faults).last().asString().contains(cause);
        });
  }

  @Test
  void speaksTheOtherProtocolsAndIsNotAskedOnceTheGameIsOver() {
    ReportingBot bot = (played, limits, listener) -> TURN;
    String over = "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 9";

    assertThat(pipe("hello 1\ngo\n", bot)).containsExactly("ok usp 1", "bestmove " + TURN);
    assertThat(pipe("0\nb" + " wwww________bbbb".repeat(4) + "\n", bot)).containsExactly("Ub12h13");
    assertThat(pipe("position fen " + over + "\ngo\n", bot)).endsWith("bestmove none");
    assertThat(faults).isEmpty();
  }

  private List<String> pipe(String script, ReportingBot bot) {
    return Client.pipe(script, (in, out) -> Bots.serve(in, out, "Mine", bot, faults::add));
  }
}
