package io.shobu.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SolverTest {
  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private final Solver solver = Solver.create(4);

  static List<String> forcedWins() throws IOException {
    return Resources.readLines(Resources.getResource("cases/forced-wins.txt"), UTF_8);
  }

  @ParameterizedTest
  @MethodSource("forcedWins")
  void findsTheExactDistanceAndALineThatKeepsIt(String line) {
    List<String> fields = Splitter.on(';').splitToList(line);
    Position position = Position.parse(fields.get(0));
    int turns = Integer.parseInt(fields.get(1));

    Solution solution = solver.solve(position, FOREVER);

    assertThat(solution).hasToString("win in " + turns);
    assertThat(solution.turnsRuledOut()).isEqualTo(turns - 1);
    assertThat(fields.get(2)).contains(solution.bestTurn().orElseThrow().toString());
    assertThat(solution.line()).hasSize(2 * turns - 1);
    int plies = solution.line().size();
    for (Turn turn : solution.line()) {
      position = position.play(turn);
      plies--;
      assertThat(solver.solve(position, FOREVER))
          .hasToString((plies % 2 == 0 ? "loss in " : "win in ") + (plies + 1) / 2);
    }
  }

  @Test
  void winsByLeavingTheRivalNoTurn() {
    Position position = Position.parse("2B1/1B2/4/3W|3W/4/2B1/2B1|4/4/3B/BB1W|W3/4/2B1/2BB b");

    Solution solution = solver.solve(position, FOREVER);

    assertThat(solution).hasToString("win in 1");
    assertThat(position.play(solution.bestTurn().orElseThrow()).outcome().map(Outcome::reason))
        .contains(Outcome.Reason.NO_LEGAL_TURN);
  }

  @Test
  void aFinishedGameIsDecidedInNoTurns() {
    String boards = "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB";

    assertThat(solver.solve(Position.parse(boards + " b"), FOREVER)).hasToString("loss in 0");
    Solution won = solver.solve(Position.parse(boards + " w"), FOREVER);
    assertThat(won).hasToString("win in 0");
    assertThat(won.bestTurn()).isEmpty();
  }

  @Test
  void givesUpAtTheDistanceAsked() {
    Solution solution = solver.solve(Position.start(), FOREVER, 2);

    assertThat(solution).hasToString("unknown");
    assertThat(solution.turnsToWin()).isEmpty();
    assertThat(solution.turnsRuledOut()).isEqualTo(2);
  }

  @Test
  void aSearchThatRanOutOfTimeLeavesNothingFalseBehind() throws IOException {
    for (String line : forcedWins()) {
      List<String> fields = Splitter.on(';').splitToList(line);
      Position position = Position.parse(fields.get(0));
      String truth = "win in " + fields.get(1);
      for (int i = 0; i < 20; i++) {
        assertThat(solver.solve(position, Duration.ZERO).toString()).isIn("unknown", truth);
      }
      assertThat(solver.solve(position, FOREVER)).hasToString(truth);
    }
  }

  @Test
  void anInterruptStopsIt() {
    Thread.currentThread().interrupt();

    Solution solution = solver.solve(Position.start(), FOREVER);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(solution).hasToString("unknown");
    assertThat(Position.start().legalTurns()).contains(solution.bestTurn().orElseThrow());
  }

  @Test
  void anotherThreadCanStopItAndTheNextCallIsWhole() {
    CompletableFuture<Solution> running =
        CompletableFuture.supplyAsync(
            () -> solver.solveOrBound(Game.start(), DrawRules.none(), Limits.infinite()));
    while (!running.isDone()) {
      solver.stop();
      Thread.onSpinWait();
    }

    assertThat(running.join()).hasToString("unknown");
    assertThat(solver.solve(Position.start(), Limits.nodes(5000)).nodes()).isGreaterThan(4999);
  }

  @Test
  void everyKindOfSearchKeepsToItsNodesAndRepeatsOnceCleared() throws IOException {
    Position position = longWin();
    Limits limits = Limits.nodes(120_000);
    List<Function<Solver, Solution>> kinds =
        List.of(
            it -> it.solve(position, limits),
            it -> it.solveAny(position, limits),
            it -> it.solveOrBound(Game.from(position), DrawRules.none(), limits));

    for (Function<Solver, Solution> kind : kinds) {
      Solution fresh = kind.apply(Solver.create(4));
      var unused = kind.apply(solver);
      solver.clear();
      Solution again = kind.apply(solver);

      assertThat(fresh.nodes()).isBetween(120_000L, 122_000L);
      assertThat(List.of(again.nodes(), again.line(), again.turnsRuledOut()))
          .isEqualTo(List.of(fresh.nodes(), fresh.line(), fresh.turnsRuledOut()));
    }
  }

  @Test
  void noKindOfSearchGoesPastTheMateOrDepthAsked() {
    Position winIn3 =
        Position.parse("2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w");

    assertThat(solver.solveAny(winIn3, Limits.infinite().withMate(3))).hasToString("win in 3");
    assertThat(solver.solveAny(winIn3, Limits.infinite().withMate(2))).hasToString("unknown");
    assertThat(solver.solveOrBound(Game.from(winIn3), DrawRules.none(), Limits.depth(4)))
        .hasToString("unknown");
    assertThat(solver.solve(winIn3, Limits.depth(5))).hasToString("win in 3");
  }

  @Test
  void whereTheShortestWinIsTooFarItGivesABound() {
    Game game = Game.parse("3B/2WB/2B1/4|W1WW/BBW1/4/B2B|4/1B2/3W/BBW1|2W1/1BWW/WB1B/1B2 w");

    Solution solution = solver.solveOrBound(game, DrawRules.standard(), Limits.nodes(400_000));

    assertThat(solution.toString()).startsWith("loss within ");
    assertThat(solution.turnsRuledOut()).isGreaterThanOrEqualTo(3);
  }

  private static Position longWin() throws IOException {
    return Position.parse(Positions.cases("long-wins.txt").get(2).get(0));
  }

  @Test
  void refusesWhatMakesNoSense() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.create(0))
        .withMessageContaining("1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(Position.start(), FOREVER, -1))
        .withMessageContaining("negative");
    Limits choice = Limits.depth(2).withTurns(Position.start().legalTurns());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(Position.start(), choice))
        .withMessageContaining("every turn");
  }
}
