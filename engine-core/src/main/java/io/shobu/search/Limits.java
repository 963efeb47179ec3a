package io.shobu.search;

import static com.google.common.base.Predicates.in;
import static com.google.common.base.Predicates.not;
import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ticker;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import io.shobu.internal.search.Noise;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import io.shobu.json.NotABean;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to search for and when to stop. A search ends at the first limit it meets, or sooner if the
 * result is certain, and however small the limit it gives a legal turn. Negative times count as
 * zero. Immutable: each {@code with} method returns a changed copy. Limits with the same settings
 * are equal.
 */
@NotABean
public final class Limits {
  private static final Limits INFINITE = new Limits(new Settings());
  private static final Duration LONGEST = Duration.ofDays(365);
  private static final long UNSET = -1;

  private final Settings settings;

  private Limits(Settings settings) {
    this.settings = settings;
  }

  /** {@return no limit: the search runs until it is stopped or has nothing more to find} */
  public static Limits infinite() {
    return INFINITE;
  }

  /** {@return a limit of time only} See {@link #withTime}. */
  public static Limits time(Duration time) {
    return INFINITE.withTime(time);
  }

  /** {@return a limit of depth only} See {@link #withDepth}. */
  public static Limits depth(int depth) {
    return INFINITE.withDepth(depth);
  }

  /** {@return a limit of nodes only} See {@link #withNodes}. */
  public static Limits nodes(long nodes) {
    return INFINITE.withNodes(nodes);
  }

  /** {@return a clock only} See {@link #withClock}. */
  public static Limits clock(Duration left, Duration increment) {
    return INFINITE.withClock(left, increment);
  }

  /** {@return the limits of a rival only} See {@link #withRival}. */
  public static Limits rival(Rival rival) {
    return INFINITE.withRival(rival);
  }

  /** {@return these limits with a fixed time for the turn} */
  public Limits withTime(Duration time) {
    return with(copy -> copy.time = nanos(time));
  }

  /**
   * {@return these limits with a depth of 1 or more, in turns of both sides} Past 100 it is 100.
   */
  public Limits withDepth(int depth) {
    checkInput(depth >= 1, "the depth must be at least 1, not %s", depth);
    return with(copy -> copy.depth = Math.min(depth, SearchTask.MAX_DEPTH));
  }

  /**
   * {@return these limits with a count of positions to visit} Each legal turn is always visited.
   */
  public Limits withNodes(long nodes) {
    checkInput(nodes >= 0, "the count of nodes cannot be negative: %s", nodes);
    return with(copy -> copy.nodes = nodes);
  }

  /**
   * {@return these limits with a win within this many of the mover's turns to look for} The search
   * ends once it has such a win or has shown that there is none, which can take very long.
   */
  public Limits withMate(int turns) {
    checkInput(turns >= 1, "a win takes at least 1 turn, not %s", turns);
    return with(copy -> copy.mate = Math.min(turns, SearchTask.MAX_DEPTH / 2));
  }

  /** {@return these limits with the mover's clock, of which the engine chooses how much to use} */
  public Limits withClock(Duration left, Duration increment) {
    return with(
        copy -> {
          copy.clock = nanos(left);
          copy.increment = nanos(increment);
        });
  }

  /** {@return these limits with the mover's turns until its clock is refilled; 0 for never} */
  public Limits withTurnsToGo(int turns) {
    checkInput(turns >= 0, "the turns to go cannot be negative: %s", turns);
    return with(copy -> copy.turnsToGo = turns);
  }

  /**
   * {@return these limits with the time that each turn loses outside the engine; 10 ms unless set}
   */
  public Limits withOverhead(Duration overhead) {
    return with(copy -> copy.overhead = nanos(overhead));
  }

  /** {@return these limits with the time that has already gone when the search starts} */
  public Limits withElapsed(Duration elapsed) {
    return with(copy -> copy.elapsed = nanos(elapsed));
  }

  /** {@return these limits with time standing still until {@link Search#ponderHit}} */
  public Limits withPonder() {
    return with(copy -> copy.ponder = true);
  }

  /** {@return these limits with a choice among these legal turns only; with none, among all} */
  public Limits withTurns(Collection<Turn> turns) {
    return with(copy -> copy.turns = ImmutableSet.copyOf(turns));
  }

  /** {@return these limits with this many best turns to find, rather than one} */
  public Limits withLines(int lines) {
    checkInput(lines >= 1, "the count of lines must be at least 1, not %s", lines);
    return with(copy -> copy.lines = lines);
  }

  /** {@return these limits with a rival's own, and its way of choosing} */
  public Limits withRival(Rival rival) {
    return with(copy -> copy.rival = requireNonNull(rival));
  }

  /** {@return the fixed time for the turn, if there is one} */
  public Optional<Duration> time() {
    return durationIfSet(settings.time);
  }

  /** {@return the time on the mover's clock, if there is a clock} */
  public Optional<Duration> clock() {
    return durationIfSet(settings.clock);
  }

  /** {@return what the mover's clock gains after each turn} */
  public Duration increment() {
    return Duration.ofNanos(settings.increment);
  }

  /** {@return the mover's turns until its clock is refilled; 0 for never} */
  public int turnsToGo() {
    return settings.turnsToGo;
  }

  /** {@return the time that each turn loses outside the engine} */
  public Duration overhead() {
    return Duration.ofNanos(settings.overhead);
  }

  /** {@return the time that has already gone when the search starts} */
  public Duration elapsed() {
    return Duration.ofNanos(settings.elapsed);
  }

  /** {@return the limit of depth, if there is one below the deepest that a search goes} */
  public OptionalInt depth() {
    return settings.depth == SearchTask.MAX_DEPTH
        ? OptionalInt.empty()
        : OptionalInt.of(settings.depth);
  }

  /** {@return the limit of nodes, if there is one} */
  public OptionalLong nodes() {
    return settings.nodes == Long.MAX_VALUE
        ? OptionalLong.empty()
        : OptionalLong.of(settings.nodes);
  }

  /** {@return the count of turns within which a win is sought, if one is} */
  public OptionalInt mate() {
    return settings.mate == 0 ? OptionalInt.empty() : OptionalInt.of(settings.mate);
  }

  /** {@return the turns to choose among; none means all} */
  public ImmutableSet<Turn> turns() {
    return settings.turns;
  }

  /** {@return how many best turns to find} */
  public int lines() {
    return settings.lines;
  }

  /** {@return whether time stands still until the ponder hit} */
  public boolean isPonder() {
    return settings.ponder;
  }

  /** {@return the rival whose limits these include, if there is one} */
  public Optional<Rival> rival() {
    return Optional.ofNullable(settings.rival);
  }

  /**
   * {@return whether there is no time, clock, depth, count of nodes, mate or rival to end a search}
   */
  public boolean isInfinite() {
    return time().isEmpty()
        && clock().isEmpty()
        && depth().isEmpty()
        && nodes().isEmpty()
        && mate().isEmpty()
        && rival().isEmpty();
  }

  /**
   * {@return how long a search of one's own should think, or empty if time is no limit} It is the
   * fixed time or a fair share of the clock, less the overhead and the time already gone.
   */
  public Optional<Duration> timeBudget() {
    return timeBudget(0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits limits && byName().equals(limits.byName());
  }

  @Override
  public int hashCode() {
    return byName().hashCode();
  }

  /** {@return every setting that differs from those of {@link #infinite}, for people} */
  @Override
  public String toString() {
    return "Limits" + Maps.filterEntries(byName(), not(in(INFINITE.byName().entrySet())));
  }

  int maxDepth() {
    return settings.rival == null
        ? settings.depth
        : Math.min(settings.depth, settings.rival.depth());
  }

  Noise noise() {
    return settings.rival == null ? Noise.NONE : settings.rival.noise();
  }

  Optional<Duration> timeBudget(long lateness) {
    long share = timePlan(lateness).share();
    return share == TimePlan.NEVER
        ? Optional.empty()
        : Optional.of(Duration.ofNanos(Math.max(0, share - settings.elapsed)));
  }

  SearchBudget startBudget(Ticker ticker, long lateness) {
    long nodes = Math.min(settings.nodes, rival().map(Rival::nodes).orElse(Long.MAX_VALUE));
    return new SearchBudget(ticker, timePlan(lateness), nodes, settings.elapsed, settings.ponder);
  }

  private TimePlan timePlan(long lateness) {
    TimePlan plan = TimePlan.UNLIMITED;
    if (settings.time != UNSET) {
      plan = plan.and(TimePlan.fixed(settings.time, settings.overhead));
    }
    if (settings.clock != UNSET) {
      plan =
          plan.and(
              TimePlan.onClock(
                  settings.clock,
                  settings.increment,
                  settings.turnsToGo,
                  settings.overhead,
                  lateness));
    }
    return settings.rival == null
        ? plan
        : plan.and(TimePlan.fixed(settings.rival.time().toNanos(), 0));
  }

  private ImmutableMap<String, Object> byName() {
    ImmutableMap.Builder<String, Object> values = ImmutableMap.builder();
    time().ifPresent(time -> values.put("time", time));
    clock().ifPresent(clock -> values.put("clock", clock));
    rival().ifPresent(rival -> values.put("rival", rival));
    return values
        .put("increment", increment())
        .put("turnsToGo", settings.turnsToGo)
        .put("overhead", overhead())
        .put("elapsed", elapsed())
        .put("ponder", settings.ponder)
        .put("depth", settings.depth)
        .put("nodes", settings.nodes)
        .put("mate", settings.mate)
        .put("lines", settings.lines)
        .put("turns", settings.turns)
        .buildOrThrow();
  }

  private Limits with(Consumer<Settings> change) {
    Settings copy = settings.copy();
    change.accept(copy);
    return new Limits(copy);
  }

  private static Optional<Duration> durationIfSet(long nanos) {
    return nanos == UNSET ? Optional.empty() : Optional.of(Duration.ofNanos(nanos));
  }

  private static long nanos(Duration time) {
    return time.isNegative() ? 0 : (time.compareTo(LONGEST) > 0 ? LONGEST : time).toNanos();
  }

  /** Changed only before its {@link Limits} is made. Times are in nanoseconds. */
  private static final class Settings implements Cloneable {
    long time = UNSET;
    long clock = UNSET;
    long increment;
    int turnsToGo;
    long overhead = Duration.ofMillis(10).toNanos();
    long elapsed;
    boolean ponder;
    int depth = SearchTask.MAX_DEPTH;
    long nodes = Long.MAX_VALUE;
    int mate;
    int lines = 1;
    ImmutableSet<Turn> turns = ImmutableSet.of();
    @Nullable Rival rival;

    Settings copy() {
      try {
        return (Settings) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
