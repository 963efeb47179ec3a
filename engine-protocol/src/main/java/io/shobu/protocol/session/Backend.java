package io.shobu.protocol.session;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** What plays behind a protocol: our engine, or somebody's bot. It runs one search at a time. */
public interface Backend extends AutoCloseable {
  /**
   * Begins to choose a turn, and returns at once.
   *
   * @param askedAt when the clock started, by {@link System#nanoTime}
   */
  RunningSearch start(
      Game game, DrawRules rules, Limits limits, long askedAt, SearchListener listener);

  /** About how long a search would think, or empty if time is no limit. */
  default Optional<Duration> timeBudget(Limits limits) {
    return limits.timeBudget();
  }

  /** Whether it is our engine, which has more options than a bot. */
  default boolean isEngine() {
    return false;
  }

  /** Gives our engine to an action, between searches. For a bot it does nothing. */
  default void withEngine(Consumer<Engine> action) {}

  /** Waits until a search on a short clock is safe. */
  default void awaitReady() {}

  @Override
  void close();
}
