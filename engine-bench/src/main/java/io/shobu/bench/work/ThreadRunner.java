package io.shobu.bench.work;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Does jobs in this process, with a thread for each worker. */
public final class ThreadRunner implements Runner {
  public static final int MAX_THREADS = 1024;

  private static final Duration TIME_TO_END = Duration.ofMinutes(1);

  private final int threads;
  private final Consumer<String> warnings;
  private final CompletableFuture<Void> aborted = new CompletableFuture<>();

  /** A runner for workers that have nothing to warn of. */
  public ThreadRunner(int threads) {
    this(threads, warning -> {});
  }

  public ThreadRunner(int threads, Consumer<String> warnings) {
    checkInput(
        threads >= 1 && threads <= MAX_THREADS,
        "concurrency must be from 1 to %s, not %s",
        MAX_THREADS,
        threads);
    this.threads = threads;
    this.warnings = warnings;
  }

  @Override
  public <J, R> void run(Feed<J, R> feed) throws IOException, InterruptedException {
    Run<J, R> run = new Run<>(feed);
    List<Worker<J, R>> workers =
        Stream.generate(() -> feed.workers().open(warnings)).limit(threads).toList();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      CompletableFuture<?>[] served =
          workers.stream()
              .map(worker -> CompletableFuture.runAsync(() -> run.serve(worker), pool))
              .toArray(CompletableFuture<?>[]::new);
      CompletableFuture.anyOf(CompletableFuture.allOf(served), run.failed, aborted).get();
      if (run.failed.isDone()) {
        run.failed.get();
      }
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    } finally {
      // Never while the feed saves a result, because an interrupt would close its file.
      synchronized (run) {
        run.failed.cancel(false);
        workers.forEach(Worker::abort);
        pool.shutdownNow();
      }
      boolean unused = Uninterruptibles.awaitTerminationUninterruptibly(pool, TIME_TO_END);
    }
  }

  @Override
  public void abort() {
    aborted.complete(null);
  }

  /** A feed as its threads share it. Its lock is held for each call to the feed. */
  private final class Run<J, R> {
    private final Feed<J, R> feed;
    private final CompletableFuture<Void> failed = new CompletableFuture<>();
    private int jobsOut;

    Run(Feed<J, R> feed) {
      this.feed = feed;
    }

    void serve(Worker<J, R> worker) {
      try {
        for (Optional<J> job = awaitJob(); job.isPresent(); job = awaitJob()) {
          worker.work(job.get(), this::finish);
          endJob();
        }
      } catch (IOException | InterruptedException | RuntimeException | Error e) {
        fail(e);
      } finally {
        worker.close();
      }
    }

    private synchronized Optional<J> awaitJob() throws IOException, InterruptedException {
      while (!isOver()) {
        Optional<J> job = feed.take(1);
        if (job.isPresent() || jobsOut == 0) {
          jobsOut += job.isPresent() ? 1 : 0;
          return job;
        }
        wait();
      }
      return Optional.empty();
    }

    private synchronized void finish(R result) {
      try {
        if (!isOver()) {
          feed.finish(result);
        }
      } catch (IOException | RuntimeException e) {
        failed.completeExceptionally(e);
      }
      if (isOver()) {
        throw new CancellationException("the run is over");
      }
    }

    private synchronized void endJob() {
      jobsOut--;
      notifyAll();
    }

    /** What a job throws on being dropped is no failure. */
    private void fail(Throwable cause) {
      if (!isOver()) {
        failed.completeExceptionally(cause);
      }
    }

    private boolean isOver() {
      return failed.isDone() || aborted.isDone();
    }
  }
}
