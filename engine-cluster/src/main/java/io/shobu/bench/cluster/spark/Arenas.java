package io.shobu.bench.cluster.spark;

import io.shobu.bench.match.play.Arena;
import io.shobu.bench.match.play.Batch;
import io.shobu.bench.match.play.CannotStartException;
import io.shobu.bench.match.play.PlayedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * An executor's arenas. They outlive their tasks, because starting an engine can take longer than
 * playing a batch.
 */
final class Arenas {
  private static final Set<Arena> ALL = ConcurrentHashMap.newKeySet();
  private static final Queue<Kept> IDLE = new ConcurrentLinkedQueue<>();

  static {
    try {
      // An aborted arena drops its game, so a worker that is shut down scores no crash.
      Runtime.getRuntime().addShutdownHook(new Thread(Arenas::abortAll));
    } catch (IllegalStateException shuttingDown) {
      // Ctrl-C came before this process had played anything.
    }
  }

  private record Kept(Arena arena, List<String> warnings) {}

  private Arenas() {}

  static void play(Batch batch, Consumer<PlayedGame> finished, Consumer<String> warnings)
      throws CannotStartException, InterruptedException {
    Kept kept = Optional.ofNullable(IDLE.poll()).orElseGet(Arenas::open);
    try {
      kept.arena().play(batch, finished);
    } catch (CannotStartException | InterruptedException | RuntimeException e) {
      kept.arena().abort();
      ALL.remove(kept.arena());
      throw e;
    }
    kept.warnings().forEach(warnings);
    kept.warnings().clear();
    IDLE.add(kept);
  }

  static void abortAll() {
    ALL.forEach(Arena::abort);
  }

  private static Kept open() {
    List<String> warnings = new ArrayList<>();
    Arena arena = new Arena(warnings::add);
    ALL.add(arena);
    return new Kept(arena, warnings);
  }
}
