package io.shobu.bench.cli;

import io.shobu.bench.book.BookGrowth;
import io.shobu.bench.cluster.Cluster;
import io.shobu.bench.cluster.Clusters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shobu-bench book}. */
@Command(
    name = "book",
    sortOptions = false,
    description = "Grows an opening book. Run it again to resume, or with more searches to extend.")
public final class BookCommand implements Callable<Integer> {
  @Option(names = "--out", paramLabel = "DIR", required = true, description = "For shobu.book.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(
      names = "--searches",
      paramLabel = "N",
      description = "How many the book is to hold in all. Default: ${DEFAULT-VALUE}.")
  private int searches = 20_000;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For a position's first search. Default: ${DEFAULT-VALUE}.")
  private int nodes = 800_000;

  @Option(names = "--from", paramLabel = "BOOK", description = "Extend a file, or 'bundled'.")
  private @Nullable String earlier;

  @Option(
      names = "--cluster",
      paramLabel = "MASTER",
      description = "Search on Spark, not in --threads: spark://HOST:PORT, or local[N] to try it.")
  private @Nullable String master;

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException {
    RunOptions.checkPositive("--searches", searches);
    RunOptions.checkPositive("--nodes", nodes);
    int threads = run.threads();
    Notices notices = new Notices(spec.commandLine().getErr(), false);
    Cluster cluster = master == null ? null : Clusters.at(master, notices::warn);
    String summary;
    try (BookGrowth growth = BookGrowth.open(out, earlier, searches, nodes, run.progress())) {
      if (cluster == null) {
        growth.run(threads);
      } else if (!growth.isFinished()) {
        cluster.grow(growth);
      }
      summary = growth.summary();
    }
    run.out().println(summary);
    return 0;
  }
}
