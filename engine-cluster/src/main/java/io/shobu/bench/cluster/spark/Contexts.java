package io.shobu.bench.cluster.spark;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/** Starts Spark, with our defaults beneath whatever the user has set. */
final class Contexts {
  /** Leaves time to start Spark and to report, within the 30 s that the docs promise. */
  private static final long SECONDS_TO_ANSWER = Long.getLong("shobu.spark.wait", 18);

  private static final long POLL_MILLIS = 100;

  private static final String LOG_SETTINGS = "log4j2.configurationFile";
  private static final String LOOPBACK = "127.0.0.1";

  private Contexts() {}

  static JavaSparkContext start(Master master) throws IOException, InterruptedException {
    // Under spark-submit the log is already set up, and this changes nothing.
    if (System.getProperty(LOG_SETTINGS) == null) {
      System.setProperty(LOG_SETTINGS, "classpath:io/shobu/bench/cluster/spark/log4j2.properties");
    }
    ExecutorService starter = Executors.newSingleThreadExecutor(Driver.DAEMONS);
    try {
      if (!starter.submit(master::isReachable).get(SECONDS_TO_ANSWER, TimeUnit.SECONDS)) {
        throw new IOException(
            "the master " + master + " is unreachable; check its host and port, and that it runs");
      }
      Future<JavaSparkContext> context =
          starter.submit(() -> new JavaSparkContext(settings(master)));
      // Other cluster managers have queues, in which a job may rightly wait.
      return master.isStandalone() ? awaitRegistration(context) : context.get();
    } catch (TimeoutException e) {
      throw new IOException(
          "%s gave no answer in %d s; is it a master of this Spark version, and is that its own name?"
              .formatted(master, SECONDS_TO_ANSWER),
          e);
    } catch (ExecutionException e) {
      throw new IOException("cannot use " + master + ": " + Driver.cause(e), e);
    } finally {
      starter.shutdown();
    }
  }

  /** Loading Spark can be slow on a busy machine, and that time is not held against the master. */
  private static JavaSparkContext awaitRegistration(Future<JavaSparkContext> context)
      throws InterruptedException, ExecutionException, TimeoutException {
    while (!context.isDone() && SparkEnv.get() == null) {
      Thread.sleep(POLL_MILLIS);
    }
    return context.get(SECONDS_TO_ANSWER, TimeUnit.SECONDS);
  }

  private static SparkConf settings(Master master) {
    SparkConf settings =
        new SparkConf()
            .setMaster(master.toString())
            .setIfMissing("spark.app.name", "shobu-bench")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            // Each task is a job, and the driver would remember a thousand of them.
            .setIfMissing("spark.ui.retainedJobs", "100")
            .setIfMissing("spark.ui.retainedStages", "100")
            // Kryo, which a cluster may have as its default, cannot carry records.
            .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
            // Without it, the default parallelism is the count of cores, which the driver needs.
            .remove("spark.default.parallelism");
    if (master.isOnLoopback()) {
      settings.setIfMissing("spark.driver.host", LOOPBACK);
    }
    if (!master.isLocal()) {
      // spark-submit has named the jar already.
      settings.setIfMissing("spark.jars", OwnEngines.jar().toUri().toString());
    }
    return settings;
  }
}
