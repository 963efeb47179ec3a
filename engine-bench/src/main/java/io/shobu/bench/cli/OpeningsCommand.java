package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.OpeningsMaker;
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
    checkInput(
        count >= 1 && count <= MAX_COUNT, "--count must be from 1 to %s, not %s", MAX_COUNT, count);
    RunOptions.checkPositive("--nodes", nodes);
    RunOptions.checkPositive("--margin", margin);
    new OpeningsMaker(EvaluatorSpec.bundled(), nodes, margin, run.seed())
        .make(count, run.runner(), run.progress())
        .forEach(run.out()::println);
    return 0;
  }
}
