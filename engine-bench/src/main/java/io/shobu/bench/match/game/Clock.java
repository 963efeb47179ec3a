package io.shobu.bench.match.game;

import static io.shobu.bench.text.Numbers.format;

import io.shobu.search.Limits;
import java.time.Duration;

/** One engine's time in one game. */
final class Clock {
  /** {@link Limits} takes a greater depth for none, and the engine would then never answer. */
  private static final int MAX_DEPTH = 99;

  private final SearchLimit limit;
  private final Duration margin;

  /** Goes below zero within the margin, so that the margin is a loan and not extra time. */
  private Duration left;

  private int turnsToGo;

  Clock(EngineConfig engine) {
    limit = engine.limit();
    margin = Duration.ofMillis(engine.marginMillis());
    left = Duration.ofMillis(limit.isTimed() ? limit.amount() : 0);
    turnsToGo = limit.turns();
  }

  /** What the engine may spend on its next turn. */
  Limits limits() {
    return switch (limit.kind()) {
      case CLOCK ->
          Limits.clock(left, Duration.ofMillis(limit.incrementMillis())).withTurnsToGo(turnsToGo);
      case MOVETIME -> Limits.time(left);
      case NODES -> Limits.nodes(Math.min(limit.amount(), Long.MAX_VALUE - 1));
      case DEPTH -> Limits.depth((int) Math.min(limit.amount(), MAX_DEPTH));
      case OWN -> Limits.infinite();
    };
  }

  void charge(Duration time) throws ForfeitException {
    if (limit.isTimed() && time.compareTo(left.plus(margin)) > 0) {
      throw new ForfeitException(
          Termination.TIME,
          format(
              "took %d ms when it had %d ms and a margin of %d ms",
              time.toMillis(), left.toMillis(), margin.toMillis()),
          time);
    }
    if (limit.kind() == SearchLimit.Kind.CLOCK) {
      left = left.minus(time).plusMillis(limit.incrementMillis());
      if (limit.turns() > 0 && --turnsToGo == 0) {
        left = left.plusMillis(limit.amount());
        turnsToGo = limit.turns();
      }
    }
  }

  /** How long past its time to wait for an engine. A late turn loses on time, and not as a hang. */
  static Duration grace(EngineConfig engine) {
    return Duration.ofMillis(
        (engine.limit().isTimed() ? engine.marginMillis() : 0) + engine.timeoutMillis());
  }
}
