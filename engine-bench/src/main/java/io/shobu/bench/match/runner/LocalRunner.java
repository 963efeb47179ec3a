package io.shobu.bench.match.runner;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.GameWorker;
import io.shobu.bench.work.WorkerPool;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays on this machine, with a thread and a {@link GameWorker} for each game in progress. */
public final class LocalRunner implements BatchRunner {
  private static final int MAX_CONCURRENCY = 1024;

  private final ImmutableList<GameWorker> workers;

  /** A runner for one match, which plays so many games at a time. */
  public LocalRunner(int concurrency, Consumer<String> warnings) {
    checkArgument(
        concurrency >= 1 && concurrency <= MAX_CONCURRENCY,
        "concurrency must be from 1 to %s, not %s",
        MAX_CONCURRENCY,
        concurrency);
    workers =
        Stream.generate(() -> new GameWorker(warnings))
            .limit(concurrency)
            .collect(ImmutableList.toImmutableList());
  }

  @Override
  public void run(Work work) throws IOException {
    try {
      WorkerPool.run(
          workers.size(), workers.size(), () -> index -> play(workers.get((int) index), work));
    } finally {
      abort();
    }
  }

  @Override
  public void abort() {
    workers.forEach(GameWorker::abort);
  }

  private boolean play(GameWorker worker, Work work) throws IOException {
    try (worker) {
      for (Optional<Batch> batch = work.take(1); batch.isPresent(); batch = work.take(1)) {
        worker.play(batch.get(), work::finish);
      }
      return true;
    } catch (CancellationException | InterruptedException aborted) {
      // Whoever aborted knows why.
      return false;
    } catch (IOException | RuntimeException | Error e) {
      // The pool waits for the other games, so they must end first.
      abort();
      throw e;
    }
  }
}
