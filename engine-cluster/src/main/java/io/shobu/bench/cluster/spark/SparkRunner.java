package io.shobu.bench.cluster.spark;

import io.shobu.bench.work.Feed;
import io.shobu.bench.work.Runner;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;

/** Does a feed's jobs on a cluster that Spark runs. */
public final class SparkRunner implements Runner {
  /** Ctrl-C stops Spark too, perhaps just before we hear of it, and that is not a failure. */
  private static final long MILLIS_TO_CONFIRM_FAILURE = 500;

  private final Master master;
  private final Consumer<String> warnings;
  private final CountDownLatch aborted = new CountDownLatch(1);

  /** Found as a service. */
  public static final class Provider implements Runner.Provider {
    @Override
    public Runner at(String master, Consumer<String> warnings) {
      return new SparkRunner(Master.parse(master), warnings);
    }
  }

  private SparkRunner(Master master, Consumer<String> warnings) {
    this.master = master;
    this.warnings = warnings;
  }

  @Override
  public <J, R> void run(Feed<J, R> feed) throws IOException, InterruptedException {
    Optional<J> first = feed.take(1);
    if (first.isEmpty()) {
      return;
    }
    Task.Setup<J, R> setup =
        new Task.Setup<>(UUID.randomUUID(), feed.workers(), OwnEngines.in(first.get()));
    try (JavaSparkContext spark = Contexts.start(master)) {
      new Driver<>(spark, spark.broadcast(setup), feed, warnings)
          .run(
              first.get(),
              new ClusterMonitor(master, spark, warnings),
              () -> aborted.getCount() == 0);
    } catch (IOException e) {
      if (!aborted.await(MILLIS_TO_CONFIRM_FAILURE, TimeUnit.MILLISECONDS)) {
        throw e;
      }
    } finally {
      // With a local master, a match's engines are this process's children.
      Task.abortWorkers();
    }
  }

  @Override
  public void abort() {
    aborted.countDown();
  }
}
