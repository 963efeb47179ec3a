package io.shobu.bot;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;

/** A player as one function. It is asked for one turn at a time, not always on the same thread. */
@FunctionalInterface
public interface Bot {
  /**
   * Chooses a legal turn. An interrupt of the calling thread is the signal to stop thinking and
   * answer at once.
   *
   * @param played the game so far, which is not over
   * @param limits what the caller allows; {@link Limits#timeBudget} turns a clock into a duration
   */
  Turn choose(Game played, Limits limits);
}
