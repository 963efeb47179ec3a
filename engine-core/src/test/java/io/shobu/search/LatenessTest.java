package io.shobu.search;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.time.Duration;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Simulated games at 0.5+0.01, in which each turn takes its share of the clock and comes late. */
class LatenessTest {
  private static final Duration CLOCK = ofMillis(500);
  private static final Duration INCREMENT = ofMillis(10);
  private static final Limits FIRST_TURN = Limits.clock(CLOCK, INCREMENT);

  private long now;
  private final Ticker ticker =
      new Ticker() {
        @Override
        public long read() {
          return now;
        }
      };

  @Example
  void anEngineOutlastsAGameInWhichEveryAnswerIsLate() {
    assertThat(lowestClock(new Lateness(), 25, turn -> 18)).isGreaterThan(ofMillis(100));
    assertThat(lowestClock(null, 25, turn -> 18))
        .as("if it measures nothing")
        .isLessThan(ofMillis(40));
  }

  @Property(seed = "1", tries = 100)
  void aPauseAnywhereInTheLongestGameLosesNothing(
      @ForAll @IntRange(max = 99) int paused, @ForAll @IntRange(max = 9) int usual) {
    assertThat(lowestClock(new Lateness(), 100, turn -> turn == paused ? 150 : usual)).isPositive();
  }

  @Example
  void answersOnTimeCostNothingAndLateOnesAreForgotten() {
    Lateness lateness = new Lateness();
    lowestClock(lateness, 30, turn -> 0);
    assertThat(lateness.estimate()).isZero();
    assertThat(share(FIRST_TURN, lateness.estimate()).toMillis()).isEqualTo(54);

    lowestClock(lateness, 10, turn -> 30);
    assertThat(share(FIRST_TURN, lateness.estimate())).isLessThan(ofMillis(3));

    lowestClock(lateness, 100, turn -> 0);
    assertThat(share(FIRST_TURN, lateness.estimate()).toMillis()).isEqualTo(54);
  }

  @Example
  void anOverrunCountsThoughNoClockFollows() {
    Lateness lateness = new Lateness();
    search(lateness, 0, Limits.time(ofMillis(100)).withOverhead(ZERO), ofMillis(140));
    search(lateness, 0, Limits.depth(1), ZERO);

    assertThat(lateness.estimate()).isEqualTo(ofMillis(20).toNanos());
  }

  @Example
  void anotherGameARefillAPonderMissAndASearchWithoutTimeAreNotLate() {
    Lateness lateness = new Lateness();
    search(lateness, 0, FIRST_TURN, ZERO);
    search(lateness, 1, Limits.clock(ofMillis(100), ZERO).withTurnsToGo(1), ZERO);
    search(lateness, 3, FIRST_TURN.withPonder(), Duration.ofHours(1));
    search(lateness, 3, Limits.depth(9), Duration.ofHours(1));
    search(lateness, 5, Limits.clock(ofMillis(100), ZERO), ZERO);

    assertThat(lateness.estimate()).isZero();
  }

  @Example
  void aLongClockHardlyChangesEvenIfItWasSetBackByHand() {
    Lateness lateness = new Lateness();
    Limits minute = Limits.clock(Duration.ofMinutes(1), Duration.ofSeconds(1));
    search(lateness, 0, Limits.clock(Duration.ofHours(1), ZERO), ZERO);
    search(lateness, 2, minute, ZERO);

    assertThat(share(minute, lateness.estimate())).isCloseTo(share(minute, 0), ofMillis(200));
    assertThat(share(minute, ofMillis(20).toNanos())).isCloseTo(share(minute, 0), ofMillis(70));
  }

  @Property(seed = "2", tries = 300)
  void latenessNeverAddsTimeNorTakesAllOfItAndLeavesAFixedTimeAlone(
      @ForAll @IntRange(min = 1, max = 2000) int millis,
      @ForAll @IntRange(max = 400) int overhead,
      @ForAll @IntRange(max = 100) int lateMillis) {
    long late = ofMillis(lateMillis).toNanos();
    Limits clock = Limits.clock(ofMillis(millis), INCREMENT).withOverhead(ofMillis(overhead));
    Limits fixed = Limits.time(ofMillis(millis));

    assertThat(share(clock, late)).isLessThanOrEqualTo(share(clock, 0));
    assertThat(share(clock, late).isZero()).isEqualTo(share(clock, 0).isZero());
    assertThat(share(fixed, late)).isEqualTo(share(fixed, 0));
  }

  /** The least that is left after any turn. Only the next clock shows how late an answer was. */
  private Duration lowestClock(Lateness measured, int turns, IntUnaryOperator lateMillis) {
    Duration left = CLOCK;
    Duration lowest = left;
    for (int turn = 0; turn < turns; turn++) {
      Lateness lateness = measured == null ? new Lateness() : measured;
      Limits limits = Limits.clock(left, INCREMENT);
      lateness.beforeSearch(afterTurns(2 * turn), limits);
      Duration thinking = share(limits, lateness.estimate());
      search(lateness, 2 * turn, limits, thinking);
      left = left.minus(thinking).minusMillis(lateMillis.applyAsInt(turn));
      lowest = Comparators.min(lowest, left);
      left = left.plus(INCREMENT);
    }
    return lowest;
  }

  private void search(Lateness lateness, int turnsPlayed, Limits limits, Duration time) {
    lateness.beforeSearch(afterTurns(turnsPlayed), limits);
    SearchBudget budget = limits.startBudget(ticker, lateness.estimate());
    now += time.toNanos();
    lateness.afterSearch(afterTurns(turnsPlayed), limits, budget);
  }

  private static Duration share(Limits limits, long lateness) {
    return limits.timeBudget(lateness).orElseThrow();
  }

  private static Position afterTurns(int turns) {
    Position start = Position.start();
    Side mover = turns % 2 == 0 ? Side.BLACK : Side.WHITE;
    return Position.of(start.bits(Side.BLACK), start.bits(Side.WHITE), mover, turns);
  }
}
