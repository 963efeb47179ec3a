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
  /** Four engines on two cores need about two thirds of this to finish compiling. */
  private static final Duration START_UP = Duration.ofSeconds(30);

  private static final Duration DELAY_PER_TURN = Duration.ofMillis(20);
  private static final Duration RESERVE = Duration.ofMillis(400);

  /** The reserve never cuts a turn's time below this, so a low clock still allows a search. */
  private static final Duration MIN_TIME = Duration.ofMillis(3);

  private StartUpReserve() {}

  /** The limits that an engine of this age should search with. */
  static Limits apply(Limits limits, Duration age) {
    if (limits.clock().isEmpty() || age.compareTo(START_UP) >= 0) {
      return limits;
    }
    Limits reduced =
        limits.withClock(
            limits.clock().get().minus(RESERVE), limits.increment().minus(DELAY_PER_TURN));
    return reduced.timeBudget().orElseThrow().compareTo(MIN_TIME) >= 0
        ? reduced
        : limits.withTime(Comparators.min(limits.time().orElse(MIN_TIME), MIN_TIME));
  }
}
