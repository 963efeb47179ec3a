package io.shobu.bench.cluster.spark;

import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.GameWorker;
import io.shobu.bench.match.game.PlayedGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * An executor's game workers. They outlive their tasks, because starting an engine can take longer
 * than playing a batch.
 */
final class GameWorkers {
  private static final Set<GameWorker> ALL = ConcurrentHashMap.newKeySet();
  private static final Queue<Kept> IDLE = new ConcurrentLinkedQueue<>();

  static {
    try {
      // An aborted worker drops its game, so a worker that is shut down scores no crash.
      Runtime.getRuntime().addShutdownHook(new Thread(GameWorkers::abortAll));
    } catch (IllegalStateException shuttingDown) {
      // Ctrl-C came before this process had played anything.
    }
  }

  private record Kept(GameWorker worker, List<String> warnings) {}

  private GameWorkers() {}

  static void play(Batch batch, Consumer<PlayedGame> finished, Consumer<String> warnings)
      throws IOException, InterruptedException {
    Kept kept = Optional.ofNullable(IDLE.poll()).orElseGet(GameWorkers::open);
    try {
      kept.worker().play(batch, finished);
    } catch (IOException | InterruptedException | RuntimeException e) {
      kept.worker().abort();
      ALL.remove(kept.worker());
      throw e;
    }
    kept.warnings().forEach(warnings);
    kept.warnings().clear();
    IDLE.add(kept);
  }

  static void abortAll() {
    ALL.forEach(GameWorker::abort);
  }

  private static Kept open() {
    List<String> warnings = new ArrayList<>();
    GameWorker worker = new GameWorker(warnings::add);
    ALL.add(worker);
    return new Kept(worker, warnings);
  }
}
