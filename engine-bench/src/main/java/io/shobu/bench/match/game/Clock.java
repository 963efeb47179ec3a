package io.shobu.bench.match.game;

import static io.shobu.bench.text.Numbers.format;

import io.shobu.search.Limits;
import java.time.Duration;

/** One engine's time in one game. */
final class Clock {
  private final Limits first;
  private final boolean timed;
  private final Duration margin;

  /** Goes below zero within the margin, so that the margin is a loan and not extra time. */
  private Duration left;

  private int turnsToGo;

  Clock(EngineConfig engine) {
    first = engine.limit().limits();
    timed = engine.limit().isTimed();
    margin = Duration.ofMillis(engine.marginMillis());
    left = first.clock().or(first::time).orElse(Duration.ZERO);
    turnsToGo = first.turnsToGo();
  }

  /** What the engine may spend on its next turn. */
  Limits limits() {
    return first.clock().isPresent()
        ? first.withClock(left, first.increment()).withTurnsToGo(turnsToGo)
        : first;
  }

  void charge(Duration time) throws ForfeitException {
    if (timed && time.compareTo(left.plus(margin)) > 0) {
      throw new ForfeitException(
          Termination.TIME,
          format(
              "took %d ms when it had %d ms and a margin of %d ms",
              time.toMillis(), left.toMillis(), margin.toMillis()),
          time);
    }
    if (first.clock().isPresent()) {
      left = left.minus(time).plus(first.increment());
      if (turnsToGo > 0 && --turnsToGo == 0) {
        left = left.plus(first.clock().get());
        turnsToGo = first.turnsToGo();
      }
    }
  }

  /** How long past its time to wait for an engine. A late turn loses on time, and not as a hang. */
  static Duration grace(EngineConfig engine) {
    return Duration.ofMillis(
        (engine.limit().isTimed() ? engine.marginMillis() : 0) + engine.timeoutMillis());
  }
}
