package io.shobu.bench.cluster.spark;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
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
final class Driver implements AutoCloseable {
  static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-driver-%d").build();

  private static final long POLL_MILLIS = 200;

  /** One core in this many has a task waiting, so that none is idle while a result travels. */
  private static final int CORES_PER_SPARE_TASK = 4;

  /** What a run has to play, and where the results go. Only one thread calls it. */
  interface Feed<R extends Serializable> {
    /** {@return the next task for a cluster of so many cores; empty once no more are needed} */
    Optional<Task<R>> next(int cores);

    void accept(R result) throws IOException;

    /** {@return whether to drop the tasks that are out, and return} */
    default boolean isAborted() {
      return false;
    }
  }

  private final JavaSparkContext spark;
  private final int coresPerTask;
  private final ClusterMonitor monitor;
  private final ExecutorService waiters = Executors.newCachedThreadPool(DAEMONS);

  private Driver(JavaSparkContext spark, ClusterMonitor monitor) {
    this.spark = spark;
    coresPerTask = spark.getConf().getInt("spark.task.cpus", 1);
    this.monitor = monitor;
  }

  static Driver connect(Master master, String name, Consumer<String> warnings)
      throws IOException, InterruptedException {
    JavaSparkContext spark = Contexts.start(master, name);
    return new Driver(spark, new ClusterMonitor(master, spark, warnings));
  }

  /** Sends bytes to each worker once, however many tasks use them. */
  Broadcast<byte[]> share(byte[] bytes) {
    return spark.broadcast(bytes);
  }

  /** Sends a file to each worker, where {@code SparkFiles} finds it by its name. */
  void share(Path file) {
    spark.addFile(file.toUri().toString());
  }

  <R extends Serializable> void run(Feed<R> feed) throws IOException, InterruptedException {
    CompletionService<R> results = new ExecutorCompletionService<>(waiters);
    for (int out = topUp(feed, results, 0); out > 0 && !feed.isAborted(); ) {
      Future<R> done = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (done != null) {
        feed.accept(resultOf(done));
        out--;
      }
      out = topUp(feed, results, out);
      monitor.check();
    }
  }

  @Override
  public void close() {
    waiters.shutdownNow();
    spark.stop();
  }

  /** The first line of what lies beneath Spark's wrappers, which add whole stack traces. */
  static String cause(Throwable failure) {
    Throwable root = Throwables.getRootCause(failure);
    String message = root.getMessage();
    return (message == null ? root.toString() : message).lines().findFirst().orElse("");
  }

  /**
   * Returns how many tasks are out afterwards. Cores are counted afresh, as workers come and go.
   */
  private <R extends Serializable> int topUp(Feed<R> feed, CompletionService<R> results, int out)
      throws IOException {
    int cores;
    try {
      cores = Math.max(1, spark.defaultParallelism() / coresPerTask);
    } catch (IllegalStateException stopped) {
      throw new IOException("Spark has stopped the job" + ClusterMonitor.HOW_TO_GO_ON, stopped);
    }
    int count = out;
    for (; count <= cores + cores / CORES_PER_SPARE_TASK; count++) {
      Optional<Task<R>> task = feed.next(cores);
      if (task.isEmpty()) {
        break;
      }
      var unused =
          results.submit(
              () -> spark.parallelize(List.of(task.get()), 1).map(Task::run).collect().get(0));
    }
    return count;
  }

  private static <R> R resultOf(Future<R> done) throws IOException, InterruptedException {
    try {
      return done.get();
    } catch (ExecutionException e) {
      throw new IOException("Spark gave up: " + cause(e) + ClusterMonitor.HOW_TO_GO_ON, e);
    }
  }
}
