package io.shobu.bench.cluster.spark;

import com.google.common.base.Stopwatch;
import io.shobu.bench.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * A job for one core of an executor. Spark may run it twice, and then keeps one report. Workers
 * outlive their tasks, because starting an engine can take longer than playing a batch.
 */
record Task<J, R>(Broadcast<Setup<J, R>> setup, J job) implements Serializable {
  private static final Set<Worker<?, ?>> OPEN = ConcurrentHashMap.newKeySet();
  private static final Map<UUID, Queue<Kept<?, ?>>> IDLE = new ConcurrentHashMap<>();

  static {
    try {
      // An aborted worker drops its game, so an executor that is shut down scores no crash.
      Runtime.getRuntime().addShutdownHook(new Thread(Task::abortWorkers));
    } catch (IllegalStateException shuttingDown) {
      // Ctrl-C came before this process had played anything.
    }
  }

  /** What all tasks of a run share. Each executor gets it once, and its cores share that copy. */
  record Setup<J, R>(UUID run, Worker.Factory<J, R> workers, OwnEngines ownEngines)
      implements Serializable {}

  /**
   * What a task did.
   *
   * @param failure why the run cannot go on; not thrown, since Spark would only try again
   */
  record Report<R>(List<R> results, Duration time, List<String> warnings, @Nullable String failure)
      implements Serializable {}

  private record Kept<J, R>(Worker<J, R> worker, List<String> warnings) {}

  static void abortWorkers() {
    OPEN.forEach(Worker::abort);
    OPEN.clear();
    IDLE.clear();
  }

  Report<R> run() throws InterruptedException {
    Stopwatch watch = Stopwatch.createStarted();
    List<R> results = new ArrayList<>();
    try {
      List<String> warnings = work(results);
      return new Report<>(results, watch.elapsed(), warnings, null);
    } catch (IOException e) {
      String failure = "on " + place() + ", " + e.getMessage();
      return new Report<>(results, watch.elapsed(), List.of(), failure);
    }
  }

  /** Returns the worker's warnings. */
  private List<String> work(List<R> results) throws IOException, InterruptedException {
    Queue<Kept<?, ?>> idle =
        IDLE.computeIfAbsent(setup.value().run(), run -> new ConcurrentLinkedQueue<>());
    @SuppressWarnings("unchecked") // One factory made all the workers of a run.
    Kept<J, R> kept =
        (Kept<J, R>) Optional.<Kept<?, ?>>ofNullable(idle.poll()).orElseGet(this::open);
    try {
      kept.worker()
          .work(
              setup.value().ownEngines().onThisMachine(job),
              result -> {
                if (TaskContext.get().isInterrupted()) {
                  throw new CancellationException("Spark has cancelled the task");
                }
                results.add(result);
              });
    } catch (IOException | InterruptedException | RuntimeException e) {
      kept.worker().abort();
      OPEN.remove(kept.worker());
      throw e;
    }
    List<String> warnings = List.copyOf(kept.warnings());
    kept.warnings().clear();
    idle.add(kept);
    return warnings;
  }

  private Kept<J, R> open() {
    List<String> warnings = new ArrayList<>();
    Worker<J, R> worker = setup.value().workers().open(warnings::add);
    OPEN.add(worker);
    return new Kept<>(worker, warnings);
  }

  private static String place() {
    SparkEnv spark = SparkEnv.get();
    return "worker %s (executor %s)"
        .formatted(spark.blockManager().blockManagerId().host(), spark.executorId());
  }
}
