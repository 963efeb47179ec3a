package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.testing.GameMinimax;
import io.shobu.testing.Positions;
import io.shobu.testing.Shuffles;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** The solver under a game's history and draw rules, against minimax over whole games. */
class SolverDrawRulesTest {
  private static final int HORIZON = 2;

  /** Shared, so that what one game's history allows would be carried into the next. */
  private static final Solver SOLVER = Solver.create(1);

  private static final Game SHUFFLED =
      Game.parse(
          "2B1/1W2/B3/4|1W1B/B3/1W2/B3|4/WB2/1W2/B3|4/2W1/3B/3B b 0 moves 0a2b2:1a3b3 3c3b4:0b3a4"
              + " 0c4b3:1d4c3 2b2a2:1b2a2 0b3a3:3d1c1 2a2c2:1b4d4 0a3b3:3c1d1 2c2a2:1d4b4"
              + " 0b3c4:1c3d4 3b4c3:0a4b3 0b2a2:1b3a3 2a2b2:1a2b2");

  @Test
  void aWinThroughAThirdOccurrenceIsNone() {
    Limits limits = Limits.nodes(1_000_000);

    assertThat(SOLVER.solve(SHUFFLED, DrawRules.none(), limits)).hasToString("win in 3");
    assertThat(SOLVER.solve(SHUFFLED, DrawRules.standard(), limits)).hasToString("win in 4");
    assertThat(SOLVER.solve(SHUFFLED.position(), limits)).hasToString("win in 3");
  }

  @Test
  void aLongProofMustFitTheTurnLimit() {
    Game game = Game.parse("3B/3B/1BW1/4|W1WW/BBW1/2B1/B3|4/1B2/3W/BBW1|2W1/1BWW/1B1B/WB2 w");
    Solver solver = Solver.create();
    Solution unlimited = solver.solveAny(game, DrawRules.standard(), Limits.infinite());
    int plies = 2 * unlimited.turnsToWin().orElseThrow();
    Limits limits = Limits.nodes(100_000);

    assertThat(solver.solveAny(game, DrawRules.of(3, plies), limits).isLoss()).isTrue();
    assertThat(solver.solveAny(game, DrawRules.of(3, plies - 1), limits)).hasToString("unknown");
    assertThat(solver.solveOrBound(game, DrawRules.of(3, plies - 1), limits))
        .hasToString("unknown");
  }

  @Test
  void aDrawnGameHasNoWinAndNoTurn() {
    Solution solution =
        SOLVER.solve(SHUFFLED, DrawRules.of(3, SHUFFLED.length()), Limits.infinite());

    assertThat(solution).hasToString("draw");
    assertThat(solution.bestTurn()).isEmpty();
  }

  @Property(seed = "64", tries = 60)
  void agreesWithMinimaxWhereTheFastestWinWouldRepeat(@ForAll long seed) {
    Random random = new Random(seed);
    int repetitions = 2 + random.nextInt(2);
    Game game = Shuffles.beforeAWin(random, repetitions - 1);
    DrawRules rules = DrawRules.of(repetitions, 0);

    check(game, DrawRules.none());
    String truth = check(game, rules);
    game.undo().ifPresent(earlier -> check(earlier, rules));

    Statistics.collect(truth);
    Statistics.coverage(cover -> cover.check("unknown").count(count -> count > 0));
  }

  @Property(seed = "65", tries = 200)
  void agreesWithMinimaxNearTheTurnLimit(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Game.from(Positions.scattered(random, 2));

    Statistics.collect(check(game, DrawRules.of(3, 1 + random.nextInt(2 * HORIZON))));
    Statistics.coverage(cover -> cover.check("draw").count(count -> count > 0));
  }

  private static String check(Game game, DrawRules rules) {
    GameMinimax minimax = new GameMinimax(rules);
    String truth = rules.maxTurns() == 0 ? "unknown" : "draw";
    for (int turns = HORIZON; turns >= 0; turns--) {
      truth = minimax.wins(game, turns) ? "win in " + turns : truth;
      truth = minimax.loses(game, turns) ? "loss in " + turns : truth;
    }

    Solution solution = SOLVER.solve(game, rules, Limits.infinite().withMate(HORIZON));

    assertThat(solution).as("%s under %s", game, rules).hasToString(truth);
    if (solution.turnsToWin().isPresent()) {
      assertThat(rules.outcome(Positions.game(game, solution.line())).orElseThrow().winner())
          .isPresent();
    }
    return truth;
  }
}
