package io.shobu.bench.match.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

/** One engine's time in one game. */
final class Clock {
  private final EngineSpec engine;
  private final Pace pace;

  /** Goes below zero within the margin, so that the margin is a loan and not extra time. */
  private long leftNanos;

  Clock(EngineSpec engine) {
    this.engine = engine;
    pace = engine.pace();
    leftNanos = pace.isTimed() ? MILLISECONDS.toNanos(pace.amount()) : 0;
  }

  Pace pace() {
    return pace;
  }

  /** Never 0, which many engines read as no limit. */
  long leftMillis() {
    return Math.max(1, NANOSECONDS.toMillis(leftNanos));
  }

  /** How long to wait for a turn. A late one still loses, but on time and not as a hang. */
  long patienceMillis() {
    return (pace.isTimed() ? leftMillis() + engine.marginMillis() : 0) + engine.timeoutMillis();
  }

  void charge(long nanos) throws Forfeit {
    if (pace.isTimed() && nanos > leftNanos + MILLISECONDS.toNanos(engine.marginMillis())) {
      throw new Forfeit(
          Ending.TIME,
          "took %d ms when it had %d ms and a margin of %d ms"
              .formatted(
                  NANOSECONDS.toMillis(nanos),
                  NANOSECONDS.toMillis(leftNanos),
                  engine.marginMillis()));
    }
    if (pace.kind() == Pace.Kind.CLOCK) {
      leftNanos += MILLISECONDS.toNanos(pace.incrementMillis()) - nanos;
    }
  }
}
