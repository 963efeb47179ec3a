package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.shobu.json.NotABean;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How much a player may think. Immutable. */
@NotABean
public final class TimeControl implements Serializable {
  /** No limit, as for an engine that cannot be told one and keeps its own. */
  static final TimeControl NONE = new TimeControl(0, 0, 0, 0, 0, 0);

  /** Eleven days: far below where milliseconds would overflow as nanoseconds. */
  static final long MAX_MILLIS = 1_000_000_000;

  private static final long serialVersionUID = 1L;

  /** {@link Limits} takes a greater depth for none, and the engine would then never answer. */
  private static final int MAX_DEPTH = 99;

  private static final Pattern NO_CLOCK = Pattern.compile("(?i)inf(?:inite)?");
  private static final Pattern CLOCK =
      Pattern.compile(
          ("(?:(?:(?<turns>[1-9]\\d{0,5})|%2$s) */ *)?(?:(?<minutes>\\d{1,4}):)?"
                  + "(?<base>%1$s)s?(?: *\\+ *(?<increment>%1$s)s?)?")
              .formatted("\\d{1,6}(?:\\.\\d{0,3})?|\\.\\d{1,3}", NO_CLOCK));

  // Each is 0 unless it is set.
  private final long clockMillis;
  private final long incrementMillis;
  private final int turns;
  private final long moveMillis;
  private final long nodes;
  private final long depth;

  private TimeControl(
      long clockMillis, long incrementMillis, int turns, long moveMillis, long nodes, long depth) {
    this.clockMillis = clockMillis;
    this.incrementMillis = incrementMillis;
    this.turns = turns;
    this.moveMillis = moveMillis;
    this.nodes = nodes;
    this.depth = depth;
  }

  /**
   * {@return a clock, written as in fastchess} That is {@code
   * [TURNS/][MINUTES:]SECONDS[+INCREMENT]}: {@code 10+0.1} is ten seconds and a tenth more after
   * each turn, and {@code 40/1:30} is a minute and a half for each 40 of a player's turns. Seconds
   * may end in {@code s}. A clock of only an increment, such as {@code 0+1}, starts with one
   * increment. {@code inf} is no clock, for a player that has another limit.
   *
   * @throws IllegalArgumentException if it is no such text
   */
  public static TimeControl clock(String text) {
    if (NO_CLOCK.matcher(text.strip()).matches()) {
      return NONE;
    }
    Matcher parts = CLOCK.matcher(text.strip());
    checkInput(
        parts.matches(),
        "a clock is [TURNS/][MIN:]SEC[+INC], to the millisecond, like 10+0.1 or 40/1:30, not %s",
        Text.quote(text));
    long base = 60 * millis(parts.group("minutes")) + millis(parts.group("base"));
    long increment = millis(parts.group("increment"));
    int turns = parts.group("turns") == null ? 0 : Integer.parseInt(parts.group("turns"));
    checkInput(
        base > 0 || (increment > 0 && turns == 0),
        "the clock '%s' leaves no time for the first turn",
        text);
    return new TimeControl(base, increment, turns, 0, 0, 0);
  }

  /** {@return a fixed time for each turn, of at least a millisecond} */
  public static TimeControl moveTime(Duration time) {
    return new TimeControl(
        0, 0, 0, checked("movetime", MILLISECONDS.convert(time), MAX_MILLIS), 0, 0);
  }

  /** {@return a fixed count of nodes for each turn} */
  public static TimeControl nodes(long nodes) {
    return new TimeControl(0, 0, 0, 0, checked("nodes", nodes, Long.MAX_VALUE), 0);
  }

  /** {@return a fixed depth for each turn} Past 99 it is 99. */
  public static TimeControl depth(long depth) {
    return new TimeControl(0, 0, 0, 0, 0, checked("depth", depth, Integer.MAX_VALUE));
  }

  /**
   * {@return this and another at once, such as a clock and a depth} A turn ends at the first limit
   * that it meets.
   *
   * @throws IllegalArgumentException if both limit the time, the nodes or the depth
   */
  public TimeControl and(TimeControl other) {
    checkInput(
        !(isTimed() && other.isTimed())
            && (nodes == 0 || other.nodes == 0)
            && (depth == 0 || other.depth == 0),
        "give only one of %s and %s",
        this,
        other);
    return new TimeControl(
        clockMillis + other.clockMillis,
        incrementMillis + other.incrementMillis,
        turns + other.turns,
        moveMillis + other.moveMillis,
        nodes + other.nodes,
        depth + other.depth);
  }

  /** {@return the limits of a player's first turn} */
  public Limits limits() {
    Limits limits = Limits.infinite().withTurnsToGo(turns);
    if (hasClock()) {
      limits =
          limits.withClock(Duration.ofMillis(firstMillis()), Duration.ofMillis(incrementMillis));
    }
    if (moveMillis > 0) {
      limits = limits.withTime(Duration.ofMillis(moveMillis));
    }
    if (nodes > 0) {
      limits = limits.withNodes(Math.min(nodes, Long.MAX_VALUE - 1));
    }
    return depth > 0 ? limits.withDepth((int) Math.min(depth, MAX_DEPTH)) : limits;
  }

  /** {@return whether a player can lose on time} */
  public boolean isTimed() {
    return firstMillis() > 0;
  }

  /** {@return whether it limits nodes or depth, so that the same game may be played again} */
  public boolean isRepeatable() {
    return nodes > 0 || depth > 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TimeControl && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** {@return text such as "tc 10+0.1" or "nodes 5000"} */
  @Override
  public String toString() {
    // Match folders store this text, so it cannot change.
    StringJoiner text = new StringJoiner(", ").setEmptyValue("its own");
    if (hasClock()) {
      String period = turns == 0 ? "" : turns + "/";
      text.add("tc " + period + seconds(clockMillis) + "+" + seconds(incrementMillis));
    }
    if (moveMillis > 0) {
      text.add("movetime " + moveMillis);
    }
    if (nodes > 0) {
      text.add("nodes " + nodes);
    }
    if (depth > 0) {
      text.add("depth " + depth);
    }
    return text.toString();
  }

  /** The most that a first turn may take; 0 if time is no limit. */
  long firstMillis() {
    return clockMillis > 0 ? clockMillis : Math.max(incrementMillis, moveMillis);
  }

  /** A time in milliseconds, if it is within the bounds that every time in a match has. */
  static long checkedMillis(String name, Duration time, long least) {
    long millis = MILLISECONDS.convert(time);
    checkInput(
        millis >= least && millis <= MAX_MILLIS,
        "%s must be from %s to %s ms, not %s",
        name,
        least,
        MAX_MILLIS,
        millis);
    return millis;
  }

  private boolean hasClock() {
    return clockMillis > 0 || incrementMillis > 0;
  }

  private static long checked(String name, long amount, long most) {
    checkInput(amount > 0, "%s must be at least 1, not %s", name, amount);
    checkInput(amount <= most, "%s must be at most %s, not %s", name, most, amount);
    return amount;
  }

  private static long millis(@Nullable String seconds) {
    return seconds == null ? 0 : new BigDecimal(seconds).movePointRight(3).longValueExact();
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }
}
