package io.shobu.bench.match.game;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.shobu.bench.match.process.Forfeit;
import io.shobu.bench.match.process.Termination;

/** One engine's time in one game. */
final class Clock {
  private final EngineConfig engine;
  private final TimeControl timeControl;

  /** Goes below zero within the margin, so that the margin is a loan and not extra time. */
  private long leftNanos;

  Clock(EngineConfig engine) {
    this.engine = engine;
    timeControl = engine.timeControl();
    leftNanos = timeControl.isTimed() ? MILLISECONDS.toNanos(timeControl.amount()) : 0;
  }

  TimeControl timeControl() {
    return timeControl;
  }

  /** Never 0, which many engines read as no limit. */
  long leftMillis() {
    return Math.max(1, NANOSECONDS.toMillis(leftNanos));
  }

  /** How long to wait for a turn. A late one still loses, but on time and not as a hang. */
  long timeoutMillis() {
    return (timeControl.isTimed() ? leftMillis() + engine.marginMillis() : 0)
        + engine.timeoutMillis();
  }

  void charge(long nanos) throws Forfeit {
    if (timeControl.isTimed() && nanos > leftNanos + MILLISECONDS.toNanos(engine.marginMillis())) {
      throw new Forfeit(
          Termination.TIME,
          "took %d ms when it had %d ms and a margin of %d ms"
              .formatted(
                  NANOSECONDS.toMillis(nanos),
                  NANOSECONDS.toMillis(leftNanos),
                  engine.marginMillis()));
    }
    if (timeControl.kind() == TimeControl.Kind.CLOCK) {
      leftNanos += MILLISECONDS.toNanos(timeControl.incrementMillis()) - nanos;
    }
  }
}
