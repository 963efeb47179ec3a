package io.shobu.bench.cli;

import io.shobu.bench.book.BookGrowth;
import io.shobu.bench.work.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench book}. */
@Command(
    name = "book",
    sortOptions = false,
    description = "Grows an opening book. Run it again to resume, or with more searches to extend.")
public final class GrowBookCommand implements Callable<Integer> {
  @Option(names = "--out", paramLabel = "DIR", required = true, description = "For shobu.book.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(
      names = "--searches",
      paramLabel = "N",
      description =
          "How many the book is to hold in all. Default: "
              + BookGrowth.USUAL_SEARCHES
              + ", plus those of --from.")
  private @Nullable Integer searches;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For a position's first search. Default: ${DEFAULT-VALUE}.")
  private int nodes = 800_000;

  @Option(names = "--from", paramLabel = "BOOK", description = "Extend a file, or 'bundled'.")
  private @Nullable String earlier;

  @Mixin private final ClusterOption cluster = new ClusterOption();
  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (searches != null) {
      RunOptions.checkPositive("--searches", searches);
    }
    RunOptions.checkPositive("--nodes", nodes);
    Runner runner = cluster.runner(run);
    String summary;
    try (BookGrowth growth = BookGrowth.open(out, earlier, searches, nodes, run.progress())) {
      if (growth.isOvergrown()) {
        run.notices().warn("the book already holds more than --searches; raise that to extend it");
      }
      runner.run(growth);
      summary = growth.summary();
    }
    run.out().println(summary);
    return 0;
  }
}
