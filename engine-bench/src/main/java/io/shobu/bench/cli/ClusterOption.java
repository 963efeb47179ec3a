package io.shobu.bench.cli;

import io.shobu.bench.work.Runner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --cluster}, for the commands whose jobs can run on other machines. */
final class ClusterOption {
  @Option(
      names = "--cluster",
      paramLabel = "MASTER",
      description = "Run on Spark, a job to a core: spark://HOST:PORT, or local[N] to try it.")
  private @Nullable String master;

  /** The cluster's runner, or with none the threads'. */
  Runner runner(RunOptions run) {
    Runner threads = run.runner();
    return master == null ? threads : Runner.onCluster(master, run.notices()::warn);
  }
}
