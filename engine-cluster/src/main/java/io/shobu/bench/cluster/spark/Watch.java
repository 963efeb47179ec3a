package io.shobu.bench.cluster.spark;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;

/** Notices the two states in which Spark would wait in silence: no master, and no workers. */
final class Watch {
  static final String HOW_TO_GO_ON = "; what was finished is kept, and the same command goes on";

  private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(3);
  private static final Duration PATIENCE = Duration.ofSeconds(12);

  private final Master master;
  private final JavaSparkContext spark;
  private final Consumer<String> warnings;
  private final Stopwatch sinceLook = Stopwatch.createStarted();
  private final Stopwatch sinceMaster = Stopwatch.createStarted();
  private final Stopwatch sinceWorker = Stopwatch.createStarted();
  private boolean missedMaster;

  Watch(Master master, JavaSparkContext spark, Consumer<String> warnings) {
    this.master = master;
    this.spark = spark;
    this.warnings = warnings;
  }

  /** Call this often; it seldom does anything. */
  void look() throws IOException {
    if (master.isLocal() || sinceLook.elapsed().compareTo(BETWEEN_LOOKS) < 0) {
      return;
    }
    lookForMaster();
    lookForWorkers();
    sinceLook.reset().start();
  }

  private void lookForMaster() throws IOException {
    if (master.isReachable()) {
      missedMaster = false;
      sinceMaster.reset().start();
    } else if (missedMaster && sinceMaster.elapsed().compareTo(PATIENCE) > 0) {
      throw new IOException("the master " + master + " has become unreachable" + HOW_TO_GO_ON);
    } else {
      missedMaster = true;
    }
  }

  private void lookForWorkers() {
    // The driver is listed as an executor too.
    if (spark.sc().statusTracker().getExecutorInfos().length > 1) {
      sinceWorker.reset().start();
    } else if (sinceWorker.elapsed().compareTo(PATIENCE) > 0) {
      warnings.accept("waiting for " + master + " to offer a worker with free cores and memory");
    }
  }
}
