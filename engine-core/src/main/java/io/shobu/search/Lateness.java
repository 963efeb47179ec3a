package io.shobu.search;

import com.google.common.primitives.Longs;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import io.shobu.rules.Position;
import java.time.Duration;

/**
 * Measures what one engine's turns cost beyond their {@link TimePlan}, in nanoseconds. The engine
 * sees its own overruns; the next clock of the same game also shows what was lost outside it.
 */
final class Lateness {
  /** More is rather a clock that somebody has set by hand than a late answer. */
  private static final long MOST = Duration.ofMillis(100).toNanos();

  /** The estimate moves this share of the way to a later answer, and to an earlier one. */
  private static final double RISE = 0.5;

  private static final double FALL = 1.0 / 16;

  private static final long NO_TURN = -1;

  private long estimate;
  private long overrun;
  private long nextTurn = NO_TURN;
  private long nextClock;

  synchronized long estimate() {
    return estimate;
  }

  /** Takes in one answer, which was this late. */
  synchronized void add(long late) {
    long gap = Longs.constrainToRange(late, 0, MOST) - estimate;
    estimate += (long) (gap * (gap > 0 ? RISE : FALL));
  }

  /** Takes in the last answer, now that its whole cost may be known. */
  synchronized void beforeSearch(Position position, Limits limits) {
    if (nextTurn != NO_TURN) {
      boolean consecutive = position.turnsPlayed() == nextTurn && limits.clock().isPresent();
      add(Math.max(overrun, consecutive ? nextClock - limits.clock().get().toNanos() : 0));
      nextTurn = NO_TURN;
    }
  }

  synchronized void afterSearch(Position position, Limits limits, SearchBudget budget) {
    if (budget.deadline() == TimePlan.NEVER || budget.isPondering()) {
      return;
    }
    long used = budget.used();
    long planned = Math.min(used, budget.deadline());
    overrun = used - planned;
    nextTurn = position.turnsPlayed() + 2L;
    nextClock = limits.clock().orElse(Duration.ZERO).plus(limits.increment()).toNanos() - planned;
  }
}
