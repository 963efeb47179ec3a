package io.shobu.bench.cli;

import io.shobu.bench.selfplay.Openings;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench openings}. */
@Command(
    name = "openings",
    sortOptions = false,
    description = "Prints balanced openings for 'match --openings', one SFEN a line.")
public final class OpeningsCommand implements Callable<Integer> {
  private static final int MAX_COUNT = 100_000;

  @Option(names = "--count", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int count = 1000;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For the search that judges each. Default: ${DEFAULT-VALUE}.")
  private int nodes = 50_000;

  @Option(
      names = "--margin",
      paramLabel = "CP",
      description = "How far from level a score may be. Default: ${DEFAULT-VALUE}.")
  private int margin = 60;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkRange("--count", count, 1, MAX_COUNT);
    RunOptions.checkPositive("--nodes", nodes);
    RunOptions.checkPositive("--margin", margin);
    Openings.distinct(count, run.seed(), nodes, margin, run.runner(), run.progress())
        .forEach(run.out()::println);
    return 0;
  }
}
