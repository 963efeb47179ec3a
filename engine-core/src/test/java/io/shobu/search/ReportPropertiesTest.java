package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.testing.GameMinimax;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Every report of searches that are cut short anywhere, against the oracle and the solver. */
class ReportPropertiesTest {
  private static final int SEARCHES = 8;

  /** Minimax over games takes too long past this many of the winner's turns. */
  private static final int MINIMAX_TURNS = 2;

  /** The same for the solver. */
  private static final int SOLVER_TURNS = 3;

  private final Solver solver = Solver.create(1);

  @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
  void everyReportIsTrue(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Game.from(Positions.scattered(random, 2 + random.nextInt(3)));
    DrawRules rules =
        DrawRules.of(2 + random.nextInt(2), random.nextInt(3) == 0 ? 2 + random.nextInt(10) : 200);
    // One engine plays on, so that its table holds what was true under an earlier history.
    try (Engine engine = eagerToReport(rules)) {
      for (int i = 0; i < SEARCHES && rules.outcome(game).isEmpty(); i++) {
        Limits limits = Limits.nodes(20L << random.nextInt(9)).withLines(1 + random.nextInt(2) * 2);
        List<Analysis> reports = new ArrayList<>();
        reports.add(engine.search(game, limits, reports::add));
        check(reports, game, rules);
        game = game.play(nextTurn(game, reports.get(reports.size() - 1), random));
      }
    }
    Statistics.coverage(
        seen -> {
          for (String kind : List.of("win", "loss", "draw", "estimate")) {
            seen.check(kind).count(count -> count >= 20);
          }
        });
  }

  /** Mostly a turn that takes the last one back, so that positions recur. */
  private static Turn nextTurn(Game game, Analysis analysis, Random random) {
    Set<Long> seen = new HashSet<>();
    game.positions().forEach(position -> seen.add(position.key()));
    Optional<Turn> back =
        game.position().distinctTurns().stream()
            .filter(turn -> seen.contains(game.position().play(turn).key()))
            .findFirst();
    return back.filter(turn -> random.nextInt(4) > 0).or(analysis::bestTurn).orElseThrow();
  }

  private void check(List<Analysis> reports, Game game, DrawRules rules) {
    Set<Line> checked = new HashSet<>();
    boolean proved = false;
    for (Analysis report : reports) {
      boolean decided = report.score().turnsToWin().isPresent();
      assertThat(decided || !proved).as("a proof stays: %s in %s", reports, game).isTrue();
      if (!proved && report.score().isLoss()) {
        checkLoss(game, rules, report.score().turnsToWin().orElseThrow());
      }
      proved = decided;
      for (Line line : report.lines()) {
        Game end = Positions.game(game, line.turns());
        if (rules.outcome(end).isEmpty()) {
          checkEstimate(line, report.depth(), end, rules);
        } else if (checked.add(line)) {
          checkResult(line, game, end, rules);
        }
      }
    }
  }

  private static void checkEstimate(Line line, int depth, Game end, DrawRules rules) {
    Statistics.collect("estimate");
    String what = line + " at depth " + depth + " in " + end;
    assertThat(line.score().turnsToWin()).as(what).isEmpty();
    assertThat(line.score().isDraw()).as(what).isFalse();
    // Further lines may be of the iteration before, and none runs into the turn limit.
    if (end.length() < rules.maxTurns() - 1) {
      assertThat(line.turns().size()).as(what).isGreaterThanOrEqualTo(depth - 1);
    }
  }

  private void checkResult(Line line, Game game, Game end, DrawRules rules) {
    Score score = line.score();
    String what = line + " in " + game + " under " + rules;
    Optional<Side> winner = rules.outcome(end).flatMap(Outcome::winner);
    assertThat(rules.outcome(end.undo().orElseThrow())).as(what).isEmpty();
    assertThat(score.isDraw()).as(what).isEqualTo(winner.isEmpty());
    Statistics.collect(score.isDraw() ? "draw" : score.isWin() ? "win" : "loss");
    if (score.isDraw()) {
      assertThat(score.drawChance()).isEqualTo(1);
      return;
    }
    Side mover = game.position().sideToMove();
    Side stated = score.isWin() ? mover : mover.opponent();
    assertThat(oracleWinner(game.position(), line)).as(what).contains(stated.name().charAt(0));
    int turns = score.turnsToWin().orElseThrow();
    assertThat(line.turns().size()).as(what).isLessThanOrEqualTo(2 * turns);
    Game after = game.play(line.turns().get(0));
    if (score.isWin()) {
      checkLoss(after, rules, turns - 1);
    } else if (turns <= MINIMAX_TURNS) {
      assertThat(new GameMinimax(rules).wins(after, turns)).as(what).isTrue();
    }
  }

  private void checkLoss(Game game, DrawRules rules, int turns) {
    String what = "a loss in " + turns + " in " + game + " under " + rules;
    assertThat(game.length() + 2 * turns).as(what).isLessThanOrEqualTo(rules.maxTurns());
    if (turns <= SOLVER_TURNS) {
      assertThat(solver.solve(game.position(), Duration.ofMinutes(1), turns).isLoss())
          .as(what)
          .isTrue();
    }
    if (turns <= MINIMAX_TURNS) {
      assertThat(new GameMinimax(rules).loses(game, turns)).as(what).isTrue();
    }
  }

  private static Optional<Character> oracleWinner(Position position, Line line) {
    Oracle oracle = new Oracle(position.toString());
    for (Turn turn : line.turns()) {
      oracle = oracle.turns().get(turn.toString());
      assertThat(oracle).as("%s is legal in %s", turn, line).isNotNull();
    }
    return oracle.winner();
  }

  /** Its time passes so quickly that it reports in the middle of iterations too. */
  private static Engine eagerToReport(DrawRules rules) {
    Ticker ticker =
        new Ticker() {
          private long now;

          @Override
          public long read() {
            return now += Duration.ofMillis(50).toNanos();
          }
        };
    return Engine.builder().hashMegabytes(1).drawRules(rules).ticker(ticker).build();
  }
}
