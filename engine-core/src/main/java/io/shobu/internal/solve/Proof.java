package io.shobu.internal.solve;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Turn;

/**
 * What a {@link Prover} found.
 *
 * @param turns the winner's turns, or with no winner the turns within which neither side can win
 * @param ruledOut the turns within which neither side can win
 * @param line best play by both, or with no winner one turn that holds out for those turns
 */
public record Proof(Result result, int turns, int ruledOut, ImmutableList<Turn> line) {
  /** For the side to move. */
  public enum Result {
    WIN,
    LOSS,
    DRAW,
    UNKNOWN
  }

  /** Whether a side is proved to win. */
  public boolean isDecided() {
    return result == Result.WIN || result == Result.LOSS;
  }

  /** Whether a side is proved to win within so many turns of both sides. */
  boolean isDecidedWithin(int plies) {
    return isDecided() && (result == Result.WIN ? 2 * turns - 1 : 2 * turns) <= plies;
  }
}
