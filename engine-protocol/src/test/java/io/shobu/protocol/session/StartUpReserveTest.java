package io.shobu.protocol.session;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Comparators;
import io.shobu.search.Limits;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StartUpReserveTest {
  private static final Duration NEW = Duration.ofSeconds(2);
  private static final Duration OLD = Duration.ofMinutes(2);
  private static final Duration INCREMENT = ofMillis(10);

  @Test
  void aNewEngineOutlastsAGameInWhichEveryAnswerIsLate() {
    assertThat(lowestClock(NEW)).isGreaterThan(ofMillis(40));
    assertThat(lowestClock(OLD)).isNegative();
  }

  @Property(seed = "1", tries = 300)
  void theReserveNeverAddsTimeAndNeverTakesAllOfIt(
      @ForAll @IntRange(max = 2000) int millis, @ForAll @IntRange(max = 400) int overhead) {
    Limits limits = Limits.clock(ofMillis(millis), INCREMENT).withOverhead(ofMillis(overhead));
    Duration usual = limits.timeBudget().orElseThrow();

    assertThat(StartUpReserve.apply(limits, NEW).timeBudget().orElseThrow())
        .isBetween(Comparators.min(usual, ofMillis(2)), usual);
  }

  @Test
  void aLongClockHardlyChanges() {
    Limits limits = Limits.clock(Duration.ofMinutes(1), Duration.ofSeconds(1));

    assertThat(StartUpReserve.apply(limits, NEW).timeBudget().orElseThrow())
        .isCloseTo(limits.timeBudget().orElseThrow(), ofMillis(70));
  }

  @Test
  void otherLimitsAndOlderEnginesAreLeftAlone() {
    Limits fixed = Limits.time(ofMillis(200));
    Limits clock = Limits.clock(ofMillis(500), INCREMENT);

    assertThat(StartUpReserve.apply(fixed, NEW)).isSameAs(fixed);
    assertThat(StartUpReserve.apply(clock, OLD)).isSameAs(clock);
  }

  /** Over 25 turns at 0.5+0.01, each of which takes its share and is 18 ms late. */
  private static Duration lowestClock(Duration age) {
    Duration left = ofMillis(500);
    for (int turn = 0; turn < 25; turn++) {
      Limits planned = StartUpReserve.apply(Limits.clock(left, INCREMENT), age);
      left = left.minus(planned.timeBudget().orElseThrow()).minusMillis(18).plus(INCREMENT);
    }
    return left.minus(INCREMENT);
  }
}
