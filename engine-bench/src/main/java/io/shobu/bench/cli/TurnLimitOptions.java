package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.search.Limits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long the players of a duel or a tuning run think. At most one of the options is given. */
final class TurnLimitOptions {
  private static final double NANOS_PER_MILLI = 1e6;

  @Option(names = "--nodes", paramLabel = "N", description = "A turn. Default: 10000.")
  private long nodes = 10_000;

  @Option(
      names = "--cpu-time",
      paramLabel = "MS",
      description = "A turn, in the thread's processor time, so that speed counts too.")
  private @Nullable Double millis;

  Limits limits() {
    RunOptions.checkPositive("--nodes", nodes);
    checkInput(millis == null || millis > 0, "--cpu-time must be more than 0, not %s", millis);
    return millis == null
        ? Limits.nodes(nodes)
        : Limits.time(Duration.ofNanos((long) (millis * NANOS_PER_MILLI)));
  }
}
