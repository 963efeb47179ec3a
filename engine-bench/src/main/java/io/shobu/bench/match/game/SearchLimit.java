package io.shobu.bench.match.game;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A time control as plain data.
 *
 * @param amount milliseconds, nodes or depth, as the kind says
 * @param turns how many of its own turns refill an engine's clock; 0 for never
 */
public record SearchLimit(Kind kind, long amount, long incrementMillis, int turns)
    implements Serializable {
  /** For an engine that cannot be told a limit, and keeps its own. */
  public static final SearchLimit OWN = new SearchLimit(Kind.OWN, 0);

  /** Eleven days: far below where milliseconds would overflow as nanoseconds. */
  public static final long MAX_MILLIS = 1_000_000_000;

  /** What is limited. */
  public enum Kind {
    CLOCK,
    MOVETIME,
    NODES,
    DEPTH,
    OWN
  }

  /** The same limit for each turn. */
  public SearchLimit(Kind kind, long amount) {
    this(kind, amount, 0, 0);
  }

  /** {@return whether an engine can lose on time} */
  public boolean isTimed() {
    return kind == Kind.CLOCK || kind == Kind.MOVETIME;
  }

  /** {@return whether the same engine can be expected to give the same turn each time} */
  public boolean isRepeatable() {
    return kind == Kind.NODES || kind == Kind.DEPTH;
  }

  /**
   * {@return the time control much as it is typed} Match folders store this text, so it cannot
   * change.
   */
  @Override
  public String toString() {
    return switch (kind) {
      case CLOCK ->
          "tc "
              + (turns == 0 ? "" : turns + "/")
              + seconds(amount)
              + "+"
              + seconds(incrementMillis);
      case MOVETIME -> "movetime " + amount;
      case NODES -> "nodes " + amount;
      case DEPTH -> "depth " + amount;
      case OWN -> "its own";
    };
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }
}
