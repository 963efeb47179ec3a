package io.shobu.search;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.solve.Proof;
import io.shobu.json.NotABean;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a {@link Solver} has proved: a win, a loss, a draw, or only that no win is near. Immutable.
 */
@NotABean
public final class Solution {
  private final Proof proof;
  private final long nodes;
  private final Duration time;

  Solution(Proof proof, long nodes, Duration time) {
    this.proof = proof;
    this.nodes = nodes;
    this.time = time;
  }

  /** {@return whether the side to move is proved to win} */
  public boolean isWin() {
    return proof.result() == Proof.Result.WIN;
  }

  /** {@return whether the side to move is proved to lose} */
  public boolean isLoss() {
    return proof.result() == Proof.Result.LOSS;
  }

  /** {@return whether the draw rules have ended the game, or will before either side can win} */
  public boolean isDraw() {
    return proof.result() == Proof.Result.DRAW;
  }

  /**
   * {@return how many turns the winner needs with best play by both, or empty if no win is proved}
   * It is 0 if the game is already over. Unless {@link #isShortest}, fewer may be enough.
   */
  public OptionalInt turnsToWin() {
    return proof.isDecided() ? OptionalInt.of(proof.turns()) : OptionalInt.empty();
  }

  /**
   * {@return whether a win is proved and no faster one exists} Every win that {@link Solver#solve}
   * proves is so. If not, the turns and the line here are only the best within the proof.
   */
  public boolean isShortest() {
    return proof.isDecided() && proof.turns() <= proof.ruledOut() + 1;
  }

  /** {@return a count of its own turns within which neither side can force a win; it may be 0} */
  public int turnsRuledOut() {
    return proof.ruledOut();
  }

  /**
   * {@return a turn that wins fastest or resists longest; empty only if the game is over} With no
   * win proved, it is a turn that does not lose within {@link #turnsRuledOut}.
   */
  public Optional<Turn> bestTurn() {
    return proof.line().stream().findFirst();
  }

  /**
   * {@return {@link #bestTurn}, and if a win is proved, best play by both to the end of the game}
   * It is shorter if the limits were met just after the proof, or the table has lost part of it.
   */
  public ImmutableList<Turn> line() {
    return proof.line();
  }

  /** {@return how many positions were visited} */
  public long nodes() {
    return nodes;
  }

  /** {@return how long it took} */
  public Duration time() {
    return time;
  }

  /** {@return words for people: "win in 3", "loss in 2", "win within 14", "draw" or "unknown"} */
  @Override
  public String toString() {
    String turns = (isShortest() ? " in " : " within ") + proof.turns();
    return switch (proof.result()) {
      case WIN -> "win" + turns;
      case LOSS -> "loss" + turns;
      case DRAW -> "draw";
      case UNKNOWN -> "unknown";
    };
  }
}
