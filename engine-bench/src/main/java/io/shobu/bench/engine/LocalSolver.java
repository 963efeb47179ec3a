package io.shobu.bench.engine;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.Solution;
import io.shobu.search.Solver;

/** The solver with a limit in nodes, so that its answers are the same on every machine. */
public final class LocalSolver {
  private final Solver solver = Solver.create();

  /** The whole line of the mover's shortest forced win; empty if none was proved. */
  public ImmutableList<Turn> winningLine(Position position, int maxTurns, long maxNodes) {
    Solution solution = solver.solve(position, Limits.nodes(maxNodes).withMate(maxTurns));
    boolean isWhole = solution.line().size() == 2 * solution.turnsToWin().orElse(0) - 1;
    return solution.isWin() && isWhole ? solution.line() : ImmutableList.of();
  }
}
