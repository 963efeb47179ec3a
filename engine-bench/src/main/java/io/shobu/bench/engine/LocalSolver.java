package io.shobu.bench.engine;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.solve.Proof;
import io.shobu.internal.solve.Prover;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** The solver with a limit in nodes, so that its answers are the same on every machine. */
public final class LocalSolver {
  private static final int TABLE_MEGABYTES = 16;

  private final Prover prover = new Prover(EvaluatorSpec.bundled().newEvaluator(), TABLE_MEGABYTES);

  /** The whole line of the mover's shortest forced win; empty if none was proved. */
  public ImmutableList<Turn> winningLine(Position position, int maxTurns, long maxNodes) {
    Proof proof = prover.prove(position, maxTurns, nodes -> nodes >= maxNodes);
    boolean isWhole = proof.line().size() == 2 * proof.turns() - 1;
    return proof.result() == Proof.Result.WIN && isWhole ? proof.line() : ImmutableList.of();
  }
}
