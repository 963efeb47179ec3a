package io.shobu.bench.cluster.spark;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;

/** Notices the two states in which Spark would wait in silence: no master, and no workers. */
final class ClusterMonitor {
  static final String HOW_TO_GO_ON = "; what was finished is kept, and the same command goes on";

  private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(3);
  private static final Duration TIMEOUT = Duration.ofSeconds(12);

  private final Master master;
  private final JavaSparkContext spark;
  private final Consumer<String> warnings;
  private final Stopwatch sinceCheck = Stopwatch.createStarted();
  private final Stopwatch sinceMaster = Stopwatch.createStarted();
  private final Stopwatch sinceWorker = Stopwatch.createStarted();
  private boolean missedMaster;

  ClusterMonitor(Master master, JavaSparkContext spark, Consumer<String> warnings) {
    this.master = master;
    this.spark = spark;
    this.warnings = warnings;
  }

  /** Call this often; it seldom does anything. */
  void check() throws IOException {
    if (master.isLocal() || sinceCheck.elapsed().compareTo(BETWEEN_CHECKS) < 0) {
      return;
    }
    checkMaster();
    checkWorkers();
    sinceCheck.reset().start();
  }

  private void checkMaster() throws IOException {
    if (master.isReachable()) {
      missedMaster = false;
      sinceMaster.reset().start();
    } else if (missedMaster && sinceMaster.elapsed().compareTo(TIMEOUT) > 0) {
      throw new IOException("the master " + master + " has become unreachable" + HOW_TO_GO_ON);
    } else {
      missedMaster = true;
    }
  }

  private void checkWorkers() {
    // The driver is listed as an executor too.
    if (spark.sc().statusTracker().getExecutorInfos().length > 1) {
      sinceWorker.reset().start();
    } else if (sinceWorker.elapsed().compareTo(TIMEOUT) > 0) {
      warnings.accept("waiting for " + master + " to offer a worker with free cores and memory");
    }
  }
}
