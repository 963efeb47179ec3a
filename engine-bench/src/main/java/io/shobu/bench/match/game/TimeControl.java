package io.shobu.bench.match.game;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How much an engine may think.
 *
 * @param amount milliseconds, nodes or depth, as the kind says
 */
public record TimeControl(Kind kind, long amount, long incrementMillis) implements Serializable {
  /** For an engine that cannot be told a limit, and keeps its own. */
  public static final TimeControl OWN = new TimeControl(Kind.OWN, 0, 0);

  /** Eleven days: far below where milliseconds would overflow as nanoseconds. */
  public static final long MAX_MILLIS = 1_000_000_000;

  private static final String SECONDS = "(\\d{1,6}(?:\\.\\d{0,3})?|\\.\\d{1,3})";
  private static final Pattern CLOCK = Pattern.compile(SECONDS + "(?: *\\+ *" + SECONDS + ")?");

  /** What is limited. */
  public enum Kind {
    CLOCK,
    MOVETIME,
    NODES,
    DEPTH,
    OWN
  }

  /** Reads a clock such as {@code 10+0.1}: seconds for the game, and seconds added each turn. */
  public static TimeControl clock(String text) {
    Matcher parts = CLOCK.matcher(text.strip());
    checkArgument(
        parts.matches(),
        "a clock is seconds plus an increment, to the millisecond, like 10+0.1, not '%s'",
        text);
    long base = millis(parts.group(1));
    checkArgument(base > 0, "the clock '%s' leaves no time for the first turn", text);
    return new TimeControl(Kind.CLOCK, base, parts.group(2) == null ? 0 : millis(parts.group(2)));
  }

  /** {@return a fixed time for each turn} */
  public static TimeControl movetime(long millis) {
    return fixed(Kind.MOVETIME, "movetime", millis, MAX_MILLIS);
  }

  /** {@return a fixed count of nodes for each turn} */
  public static TimeControl nodes(long nodes) {
    return fixed(Kind.NODES, "nodes", nodes, Long.MAX_VALUE);
  }

  /** {@return a fixed depth for each turn} */
  public static TimeControl depth(long depth) {
    return fixed(Kind.DEPTH, "depth", depth, Integer.MAX_VALUE);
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
      case CLOCK -> "tc " + seconds(amount) + "+" + seconds(incrementMillis);
      case MOVETIME -> "movetime " + amount;
      case NODES -> "nodes " + amount;
      case DEPTH -> "depth " + amount;
      case OWN -> "its own";
    };
  }

  private static TimeControl fixed(Kind kind, String name, long amount, long most) {
    checkArgument(amount > 0, "%s must be at least 1, not %s", name, amount);
    checkArgument(amount <= most, "%s must be at most %s, not %s", name, most, amount);
    return new TimeControl(kind, amount, 0);
  }

  private static long millis(String seconds) {
    return new BigDecimal(seconds).movePointRight(3).longValueExact();
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }
}
