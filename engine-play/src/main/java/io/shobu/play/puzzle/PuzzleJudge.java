package io.shobu.play.puzzle;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import io.shobu.play.game.RefusedException;
import io.shobu.play.game.Scene.TurnView;
import io.shobu.play.game.SearchQueue;
import io.shobu.protocol.json.Json;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges turns in puzzles with the solver, and gives hints. Thread-safe. */
public final class PuzzleJudge {
  private static final int MAX_TURNS = 9;

  /** Many times what a bundled puzzle needs, so that a busy machine still accepts a right turn. */
  private static final Duration PROOF_TIME = Duration.ofSeconds(8);

  /** Every wrong turn waits this long. */
  private static final Duration SLOWER_WIN_TIME = Duration.ofSeconds(1);

  private final Supplier<Solver> solver = Suppliers.memoize(Solver::create);
  private final SearchQueue searches;

  /** A puzzle without its solution. */
  public record PuzzleView(Position position, int turns) {}

  /**
   * What the solver says of a turn.
   *
   * @param verdict "wins", "loses" or "unproved", for the side that played
   * @param turns how many more turns the winner needs, or if unproved, how many are too few
   * @param reply the one that resists longest, or refutes the turn; null if the game is over
   */
  public record Answer(String verdict, int turns, @Nullable Turn reply) {}

  /** An SFEN whose side to move can win within some turns, the next one included. */
  public record Task(String position, long within) {
    int turns() {
      return Json.inRange("within", within, 1, MAX_TURNS);
    }
  }

  public PuzzleJudge(SearchQueue searches) {
    this.searches = searches;
  }

  public static List<PuzzleView> puzzles() {
    return Lists.transform(BundledPuzzles.read(), it -> new PuzzleView(it.position(), it.turns()));
  }

  public Answer judge(Task task, Turn turn) {
    Position after = Position.parse(task.position()).play(turn);
    Solution solution =
        searches.run(
            unused -> {
              Solution fastest = solver.get().solve(after, PROOF_TIME, task.turns() - 1);
              return fastest.turnsToWin().isPresent()
                  ? fastest
                  : solver.get().solve(after, SLOWER_WIN_TIME, MAX_TURNS);
            });
    String decided = solution.isLoss() ? "wins" : "loses";
    return new Answer(
        solution.turnsToWin().isPresent() ? decided : "unproved",
        solution.turnsToWin().orElse(solution.turnsRuledOut()),
        solution.bestTurn().orElse(null));
  }

  /** A turn that wins soonest. */
  public TurnView hint(Task task) {
    Position position = Position.parse(task.position());
    Solution solution =
        searches.run(unused -> solver.get().solve(position, PROOF_TIME, task.turns()));
    return solution
        .bestTurn()
        .filter(turn -> solution.isWin())
        .map(turn -> TurnView.of(position, turn))
        .orElseThrow(
            () -> RefusedException.conflict("no win in " + task.turns() + " was found here"));
  }
}
