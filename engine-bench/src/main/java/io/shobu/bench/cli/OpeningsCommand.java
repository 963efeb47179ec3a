package io.shobu.bench.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.shobu.bench.selfplay.BookMaker;
import io.shobu.bench.selfplay.Style;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench openings}. */
@Command(
    name = "openings",
    sortOptions = false,
    description = "Prints a book of balanced openings for 'match --openings', one SFEN a line.")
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

  @Mixin private final Effort effort = new Effort();

  @Override
  public Integer call() throws IOException {
    checkArgument(
        count >= 1 && count <= MAX_COUNT, "--count must be from 1 to %s, not %s", MAX_COUNT, count);
    Effort.checkPositive("--nodes", nodes);
    Effort.checkPositive("--margin", margin);
    new BookMaker(Style.named("bundled"), nodes, margin, effort.seed())
        .make(count, effort.threads(), effort.progress())
        .forEach(effort.out()::println);
    return 0;
  }
}
