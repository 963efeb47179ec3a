package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Ascii;
import io.shobu.bench.match.game.SearchLimit;
import io.shobu.json.NotABean;
import io.shobu.text.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How much a player may think. Immutable. */
@NotABean
public final class TimeControl {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(?<turns>[1-9]\\d{0,5}) */ *)?(?:(?<minutes>\\d{1,4}):)?(?<base>%1$s)(?: *\\+ *(?<increment>%1$s))?"
              .formatted("\\d{1,6}(?:\\.\\d{0,3})?|\\.\\d{1,3}"));

  private final SearchLimit limit;

  private TimeControl(SearchLimit limit) {
    this.limit = limit;
  }

  /**
   * {@return a clock, written as in fastchess} That is {@code
   * [TURNS/][MINUTES:]SECONDS[+INCREMENT]}: {@code 10+0.1} is ten seconds and a tenth more after
   * each turn, and {@code 40/1:30} is a minute and a half for each 40 of a player's turns.
   *
   * @throws IllegalArgumentException if it is no such text
   */
  public static TimeControl clock(String text) {
    Matcher parts = CLOCK.matcher(text.strip());
    checkInput(
        parts.matches(),
        "a clock is [TURNS/][MIN:]SEC[+INC], to the millisecond, like 10+0.1 or 40/1:30, not %s",
        Text.quote(text));
    long base = 60 * millis(parts.group("minutes")) + millis(parts.group("base"));
    checkInput(base > 0, "the clock '%s' leaves no time for the first turn", text);
    int turns = parts.group("turns") == null ? 0 : Integer.parseInt(parts.group("turns"));
    return new TimeControl(
        new SearchLimit(SearchLimit.Kind.CLOCK, base, millis(parts.group("increment")), turns));
  }

  /** {@return a fixed time for each turn, of at least a millisecond} */
  public static TimeControl moveTime(Duration time) {
    return fixed(SearchLimit.Kind.MOVETIME, MILLISECONDS.convert(time), SearchLimit.MAX_MILLIS);
  }

  /** {@return a fixed count of nodes for each turn} */
  public static TimeControl nodes(long nodes) {
    return fixed(SearchLimit.Kind.NODES, nodes, Long.MAX_VALUE);
  }

  /** {@return a fixed depth for each turn} Past 99 it is 99. */
  public static TimeControl depth(long depth) {
    return fixed(SearchLimit.Kind.DEPTH, depth, Integer.MAX_VALUE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TimeControl control && limit.equals(control.limit);
  }

  @Override
  public int hashCode() {
    return limit.hashCode();
  }

  /** {@return text such as "tc 10+0.1" or "nodes 5000"} */
  @Override
  public String toString() {
    return limit.toString();
  }

  SearchLimit limit() {
    return limit;
  }

  /** A time in milliseconds, if it is within the bounds that every time in a match has. */
  static long checkedMillis(String name, Duration time, long least) {
    long millis = MILLISECONDS.convert(time);
    checkInput(
        millis >= least && millis <= SearchLimit.MAX_MILLIS,
        "%s must be from %s to %s ms, not %s",
        name,
        least,
        SearchLimit.MAX_MILLIS,
        millis);
    return millis;
  }

  private static TimeControl fixed(SearchLimit.Kind kind, long amount, long most) {
    String name = Ascii.toLowerCase(kind.name());
    checkInput(amount > 0, "%s must be at least 1, not %s", name, amount);
    checkInput(amount <= most, "%s must be at most %s, not %s", name, most, amount);
    return new TimeControl(new SearchLimit(kind, amount));
  }

  private static long millis(@Nullable String seconds) {
    return seconds == null ? 0 : new BigDecimal(seconds).movePointRight(3).longValueExact();
  }
}
