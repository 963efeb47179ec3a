package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.bench.match.play.Arena;
import io.shobu.bench.match.play.Batch;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays on this machine, with a thread and an {@link Arena} for each game in progress. */
public final class LocalRunner implements BatchRunner {
  private static final int MAX_CONCURRENCY = 1024;

  private final ImmutableList<Arena> arenas;
  private final AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();

  /** A runner for one match, which plays so many games at a time. */
  public LocalRunner(int concurrency, Consumer<String> warnings) {
    checkArgument(
        concurrency >= 1 && concurrency <= MAX_CONCURRENCY,
        "--concurrency must be from 1 to %s, not %s",
        MAX_CONCURRENCY,
        concurrency);
    arenas =
        Stream.generate(() -> new Arena(warnings))
            .limit(concurrency)
            .collect(ImmutableList.toImmutableList());
  }

  @Override
  public void run(Work work) throws IOException, InterruptedException {
    List<Thread> threads =
        arenas.stream().map(arena -> new Thread(() -> play(arena, work), "match")).toList();
    threads.forEach(Thread::start);
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      abort();
      threads.forEach(Uninterruptibles::joinUninterruptibly);
      throw e;
    }
    Throwable failure = firstFailure.get();
    if (failure != null) {
      Throwables.throwIfInstanceOf(failure, IOException.class);
      Throwables.throwIfUnchecked(failure);
      throw new IllegalStateException(failure);
    }
  }

  @Override
  public void abort() {
    arenas.forEach(Arena::abort);
  }

  private void play(Arena arena, Work work) {
    try (arena) {
      for (Optional<Batch> batch = work.take(1); batch.isPresent(); batch = work.take(1)) {
        arena.play(batch.get(), work::finish);
      }
    } catch (CancellationException aborted) {
      // Whoever aborted knows why.
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      firstFailure.compareAndSet(null, e);
      abort();
    }
  }
}
