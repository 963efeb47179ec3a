package io.shobu.play.server;

import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the solver says of a turn in a puzzle.
 *
 * @param verdict "wins", "loses" or "unproved", for the side that played
 * @param turns how many more turns the winner needs, or if unproved, how many are too few
 * @param reply the one that resists longest, or refutes the turn; null if the game is over
 */
record PuzzleAnswer(String verdict, int turns, @Nullable String reply) {
  static final int MAX_TURNS = 9;

  /** Many times what a bundled puzzle needs, so that a busy machine still accepts a right turn. */
  static final Duration PROOF_TIME = Duration.ofSeconds(8);

  /** Every wrong turn waits this long. */
  private static final Duration SLOWER_WIN_TIME = Duration.ofSeconds(1);

  /** Judges a turn in a position that can be won within some turns, this one included. */
  static PuzzleAnswer of(Solver solver, Position position, Turn turn, int within) {
    Position after = position.play(turn);
    Solution solution = solver.solve(after, PROOF_TIME, within - 1);
    if (solution.turnsToWin().isEmpty()) {
      solution = solver.solve(after, SLOWER_WIN_TIME, MAX_TURNS);
    }
    String decided = solution.isLoss() ? "wins" : "loses";
    return new PuzzleAnswer(
        solution.turnsToWin().isPresent() ? decided : "unproved",
        solution.turnsToWin().orElse(solution.turnsRuledOut()),
        solution.bestTurn().map(Turn::toString).orElse(null));
  }
}
