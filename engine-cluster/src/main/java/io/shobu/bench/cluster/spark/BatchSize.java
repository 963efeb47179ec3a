package io.shobu.bench.cluster.spark;

import java.time.Duration;

/**
 * How many pairs to put in a task: enough that Spark's own cost is small, and few enough that
 * results come soon and little is played past an SPRT's verdict.
 */
final class BatchSize {
  private static final Duration LEAST_TIME = Duration.ofSeconds(2);

  /** Keeps the driver to about 20 tasks a second, however large the cluster. */
  private static final Duration TIME_PER_CORE = Duration.ofMillis(50);

  private static final int MAX_PAIRS = 500;

  private long games;
  private Duration time = Duration.ZERO;

  void record(int moreGames, Duration moreTime) {
    games += moreGames;
    time = time.plus(moreTime);
  }

  int pairs(int cores) {
    long wanted = Math.max(LEAST_TIME.toNanos(), TIME_PER_CORE.toNanos() * cores);
    double affordable = games / 2.0 * wanted / Math.max(1, time.toNanos());
    // No more than a core has played so far, so that a short match is still spread over them all.
    double tried = games / 2.0 / cores;
    return (int) Math.max(1, Math.min(MAX_PAIRS, Math.min(affordable, tried)));
  }
}
