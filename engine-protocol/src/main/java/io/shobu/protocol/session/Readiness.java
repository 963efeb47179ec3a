package io.shobu.protocol.session;

import java.time.Duration;

/**
 * How much of its warm-up a new process finishes before it says that it is ready. With cores to
 * spare, the compiler can go on beside the first game. On a busy machine it would make that game's
 * answers late, so the less CPU time the process is getting, the longer it waits.
 */
final class Readiness {
  /** Enough for the JVM to give the search's hot methods to its first, quick compiler. */
  private static final Duration EARLIEST = Duration.ofMillis(450);

  /** A client that waits longer may take the engine for dead. */
  private static final Duration LATEST = Duration.ofSeconds(8);

  /** The process needs this much CPU time beyond {@link #BUSY_SHARE} of a core. */
  private static final Duration SPARE_CPU_TIME = Duration.ofMillis(700);

  private static final double BUSY_SHARE = 0.6;

  private Readiness() {}

  /** Whether this process is ready at this age. A system that hides CPU time counts as idle. */
  static boolean isReady(Duration age) {
    return ProcessHandle.current()
        .info()
        .totalCpuDuration()
        .map(cpuTime -> isReady(age, cpuTime))
        .orElse(age.compareTo(EARLIEST) >= 0);
  }

  static boolean isReady(Duration age, Duration cpuTime) {
    double spareMillis = cpuTime.toMillis() - BUSY_SHARE * age.toMillis();
    return age.compareTo(LATEST) >= 0
        || (age.compareTo(EARLIEST) >= 0 && spareMillis >= SPARE_CPU_TIME.toMillis());
  }
}
