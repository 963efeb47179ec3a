package io.shobu.protocol.session;

import com.google.common.collect.Comparators;
import io.shobu.search.Limits;
import java.time.Duration;

/**
 * What a new process keeps back from its clock. While its JVM and its opponents' are compiling,
 * more threads may want a processor than there are cores, and answers then come 10 to 40 ms late,
 * turn after turn. That outruns a small increment, however little the engine thinks near the end.
 */
final class StartUpReserve {
  /** Four engines on two cores need half of this to finish compiling. */
  private static final Duration START_UP = Duration.ofMinutes(1);

  private static final Duration DELAY_PER_TURN = Duration.ofMillis(20);
  private static final Duration MAX_RESERVE = Duration.ofMillis(300);

  /** This much is never kept back, so that a low clock still allows a search. */
  private static final Duration UNRESERVED = Duration.ofMillis(50);

  /** Of the rest, one part in this many may be used. */
  private static final int USABLE_DIVISOR = 4;

  private StartUpReserve() {}

  /** The limits with the clock that an engine of this age should plan with. */
  static Limits apply(Limits limits, Duration age) {
    if (limits.clock().isEmpty() || age.compareTo(START_UP) >= 0) {
      return limits;
    }
    Duration left = limits.clock().get();
    Duration rest = Comparators.max(left.minus(UNRESERVED), Duration.ZERO);
    Duration reserve = Comparators.min(rest.minus(rest.dividedBy(USABLE_DIVISOR)), MAX_RESERVE);
    return limits.withClock(left.minus(reserve), limits.increment().minus(DELAY_PER_TURN));
  }
}
