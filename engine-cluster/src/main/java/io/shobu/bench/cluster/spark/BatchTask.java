package io.shobu.bench.cluster.spark;

import com.google.common.base.Stopwatch;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.PlayedGame;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;

/**
 * Plays a batch of whole pairs on one worker.
 *
 * @param ownEngines by name, the engines that run from the job's jar
 */
record BatchTask(Batch batch, Map<String, OwnEngine> ownEngines) implements Task<BatchTask.Result> {
  /**
   * What was played.
   *
   * @param failure why the match cannot go on; not thrown, since Spark would only try again
   */
  record Result(
      List<PlayedGame> games, Duration time, List<String> warnings, @Nullable String failure)
      implements Serializable {}

  @Override
  public Result run() throws InterruptedException {
    Stopwatch watch = Stopwatch.createStarted();
    List<PlayedGame> games = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    String failure = null;
    try {
      GameWorkers.play(onThisWorker(), games::add, warnings::add);
    } catch (IOException e) {
      failure = "on " + worker() + ", " + e.getMessage();
    }
    return new Result(games, watch.elapsed(), warnings, failure);
  }

  private Batch onThisWorker() {
    return new Batch(batch.settings().with(this::onThisWorker), batch.pairings());
  }

  private EngineConfig onThisWorker(EngineConfig engine) {
    OwnEngine own = ownEngines.get(engine.name());
    return own == null ? engine : own.onThisWorker(engine);
  }

  private static String worker() {
    SparkEnv spark = SparkEnv.get();
    return "worker %s (executor %s)"
        .formatted(spark.blockManager().blockManagerId().host(), spark.executorId());
  }
}
