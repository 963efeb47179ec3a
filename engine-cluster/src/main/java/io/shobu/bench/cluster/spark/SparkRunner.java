package io.shobu.bench.cluster.spark;

import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.runner.BatchRunner;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Plays a match's batches on a cluster. */
final class SparkRunner implements BatchRunner {
  /** Ctrl-C stops Spark too, perhaps just before we hear of it, and that is not a failure. */
  private static final long MILLIS_TO_CONFIRM_FAILURE = 500;

  private final Master master;
  private final GameSettings settings;
  private final Consumer<String> warnings;
  private final CountDownLatch aborted = new CountDownLatch(1);

  SparkRunner(Master master, GameSettings settings, Consumer<String> warnings) {
    this.master = master;
    this.settings = settings;
    this.warnings = warnings;
  }

  @Override
  public void run(Work work) throws IOException, InterruptedException {
    try (ShippedFiles shipped = ShippedFiles.copy(settings);
        Driver driver = Driver.connect(master, "shobu-bench match", warnings)) {
      shipped.files().forEach(driver::share);
      driver.run(new BatchFeed(work, shipped.ownEngines()));
    } catch (IOException e) {
      if (!aborted.await(MILLIS_TO_CONFIRM_FAILURE, TimeUnit.MILLISECONDS)) {
        throw e;
      }
    } finally {
      // With a local master, the engines are this process's children.
      GameWorkers.abortAll();
    }
  }

  @Override
  public void abort() {
    aborted.countDown();
  }

  private final class BatchFeed implements Driver.Feed<BatchTask.Result> {
    private final Work work;
    private final Map<String, OwnEngine> ownEngines;
    private final BatchSize size = new BatchSize();

    BatchFeed(Work work, Map<String, OwnEngine> ownEngines) {
      this.work = work;
      this.ownEngines = ownEngines;
    }

    @Override
    public Optional<Task<BatchTask.Result>> next(int cores) {
      return work.take(size.pairs(cores)).map(batch -> new BatchTask(batch, ownEngines));
    }

    @Override
    public void accept(BatchTask.Result result) throws IOException {
      result.games().forEach(work::finish);
      result.warnings().forEach(warnings);
      if (result.failure() != null) {
        throw new IOException(result.failure());
      }
      size.record(result.games().size(), result.time());
    }

    @Override
    public boolean isAborted() {
      return aborted.getCount() == 0;
    }
  }
}
