package io.shobu.bench.cluster;

import io.shobu.bench.book.BookGrowth;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.runner.BatchRunner;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.work.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Other machines to play on. They are reached only once there is something to play. */
public interface Cluster {
  /** The service that the module engine-cluster provides. */
  interface Provider {
    /** See {@link Clusters#at}. */
    Cluster at(String master, Consumer<String> warnings);
  }

  /** {@return a runner for one match} */
  BatchRunner runner(GameSettings settings);

  /** Does what {@link SelfPlay#run} does, and writes the same files. */
  long selfPlay(
      SelfPlaySettings settings, EvaluatorSpec evaluator, long games, Path out, Progress progress)
      throws IOException;

  /** Does what {@link BookGrowth#run} does. */
  void grow(BookGrowth growth) throws IOException;
}
