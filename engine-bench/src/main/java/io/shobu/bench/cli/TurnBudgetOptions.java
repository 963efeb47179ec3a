package io.shobu.bench.cli;

import io.shobu.bench.engine.TurnBudget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long the players of a duel or a tuning run think. At most one of the options is given. */
final class TurnBudgetOptions {
  private static final double NANOS_PER_MILLI = 1e6;

  @Option(names = "--nodes", paramLabel = "N", description = "A turn. Default: 10000.")
  private long nodes = 10_000;

  @Option(
      names = "--cpu-time",
      paramLabel = "MS",
      description = "A turn, in the thread's processor time, so that speed counts too.")
  private @Nullable Double millis;

  TurnBudget budget() {
    return millis == null
        ? TurnBudget.nodes(nodes)
        : TurnBudget.processorTime(Duration.ofNanos((long) (millis * NANOS_PER_MILLI)));
  }
}
