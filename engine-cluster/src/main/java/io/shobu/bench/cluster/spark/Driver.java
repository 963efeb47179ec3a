package io.shobu.bench.cluster.spark;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.bench.work.Feed;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * Keeps a cluster's cores busy, and takes in each result as it comes.
 *
 * <p>Each task is a Spark job of its own, and only a few more are out than there are cores. So no
 * core waits for the end of a stage, memory does not grow with the run, and a run can end whenever
 * it has seen enough. Placing and retrying tasks is left to Spark.
 */
final class Driver<J, R> {
  static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-driver-%d").build();

  private static final long POLL_MILLIS = 200;

  /** One core in this many has a task waiting, so that none is idle while a result travels. */
  private static final int CORES_PER_SPARE_TASK = 4;

  private final JavaSparkContext spark;
  private final Broadcast<Task.Setup<J, R>> setup;
  private final Feed<J, R> feed;
  private final Consumer<String> warnings;
  private final double coresPerTask;
  private final BatchSize batchSize = new BatchSize();
  private final ExecutorService waiters = Executors.newCachedThreadPool(DAEMONS);
  private final CompletionService<Task.Report<R>> reports =
      new ExecutorCompletionService<>(waiters);
  private int tasksOut;

  Driver(
      JavaSparkContext spark,
      Broadcast<Task.Setup<J, R>> setup,
      Feed<J, R> feed,
      Consumer<String> warnings) {
    this.spark = spark;
    this.setup = setup;
    this.feed = feed;
    this.warnings = warnings;
    coresPerTask = spark.getConf().getDouble("spark.task.cpus", 1);
  }

  /** Does a job that has been taken from the feed, and all that follow. */
  void run(J first, ClusterMonitor monitor, BooleanSupplier isAborted)
      throws IOException, InterruptedException {
    try {
      submit(first);
      for (topUp(); tasksOut > 0 && !isAborted.getAsBoolean(); topUp()) {
        monitor.check();
        Future<Task.Report<R>> done = reports.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (done != null) {
          finish(done.get());
        }
      }
    } catch (ExecutionException e) {
      throw new IOException("Spark gave up: " + cause(e) + ClusterMonitor.HOW_TO_GO_ON, e);
    } finally {
      waiters.shutdownNow();
    }
  }

  /** The first line of what lies beneath Spark's wrappers, which add whole stack traces. */
  static String cause(Throwable failure) {
    Throwable root = Throwables.getRootCause(failure);
    String message = root.getMessage();
    return (message == null ? root.toString() : message).lines().findFirst().orElse("");
  }

  /** Cores are counted afresh, as workers come and go. */
  private void topUp() throws IOException {
    int cores;
    try {
      cores = Math.max(1, (int) (spark.defaultParallelism() / coresPerTask));
    } catch (IllegalStateException stopped) {
      throw new IOException("Spark has stopped the job" + ClusterMonitor.HOW_TO_GO_ON, stopped);
    }
    int size = batchSize.pairs(cores);
    while (tasksOut <= cores + cores / CORES_PER_SPARE_TASK) {
      Optional<J> job = feed.take(size);
      if (job.isEmpty()) {
        return;
      }
      submit(job.get());
    }
  }

  private void submit(J job) {
    List<Task<J, R>> task = List.of(new Task<>(setup, job));
    var unused = reports.submit(() -> spark.parallelize(task, 1).map(Task::run).collect().get(0));
    tasksOut++;
  }

  private void finish(Task.Report<R> report) throws IOException {
    tasksOut--;
    for (R result : report.results()) {
      feed.finish(result);
    }
    report.warnings().forEach(warnings);
    if (report.failure() != null) {
      throw new IOException(report.failure());
    }
    batchSize.record(report.results().size(), report.time());
  }
}
