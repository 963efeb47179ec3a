package io.shobu.internal.search.limits;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TimePlanTest {
  private static final long MILLISECOND = 1_000_000;
  private static final long OVERHEAD = 10 * MILLISECOND;

  @Property(seed = "1", tries = 300)
  void usingEveryDeadlineNeverLosesOnTime(
      @ForAll @IntRange(min = 11, max = 10_000_000) int millis,
      @ForAll @IntRange(min = 10, max = 100_000) int incrementMillis,
      @ForAll @IntRange(max = 40) int period) {
    long left = millis * MILLISECOND;
    long increment = incrementMillis * MILLISECOND;
    for (int turn = 0; turn < 300; turn++) {
      int turnsToGo = period == 0 ? 0 : period - turn % period;
      TimePlan plan = TimePlan.onClock(left, increment, turnsToGo, OVERHEAD, 0);
      left -= plan.deadline() + OVERHEAD;

      assertThat(plan.target()).isBetween(0L, plan.deadline());
      assertThat(left).isPositive();
      left += increment + (turnsToGo == 1 ? millis * MILLISECOND : 0);
    }
  }

  @Property(seed = "2", tries = 100)
  void aFixedTimeIsMostlyUsedAndNeverPassed(@ForAll @IntRange(max = 10_000_000) int millis) {
    long time = millis * MILLISECOND;

    assertThat(TimePlan.fixed(time, OVERHEAD).deadline()).isBetween(time / 2, time);
  }
}
