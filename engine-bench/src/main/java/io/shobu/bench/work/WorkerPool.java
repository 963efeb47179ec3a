package io.shobu.bench.work;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Shares numbered jobs, in order, among threads that each have a worker of their own. */
public final class WorkerPool {
  /** Does jobs on one thread, and holds whatever that thread needs for them. */
  @FunctionalInterface
  public interface Worker {
    /** Does a job, and returns whether more are wanted. */
    boolean work(long job) throws IOException;
  }

  private WorkerPool() {}

  /** Does jobs 0 to {@code jobs} − 1. The first failure ends the run, and is thrown. */
  public static void run(int threads, long jobs, Supplier<Worker> workers) throws IOException {
    checkInput(threads >= 1, "the count of threads must be at least 1, not %s", threads);
    AtomicLong next = new AtomicLong();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    CompletionService<Boolean> results = new ExecutorCompletionService<>(pool);
    try {
      for (int i = 0; i < threads; i++) {
        var unused = results.submit(() -> takeJobs(workers.get(), next, jobs));
      }
      for (int i = 0; i < threads; i++) {
        results.take().get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(e);
    } finally {
      next.set(jobs);
      MoreExecutors.shutdownAndAwaitTermination(pool, Duration.ofMinutes(1));
    }
  }

  private static boolean takeJobs(Worker worker, AtomicLong next, long jobs) throws IOException {
    for (long job = next.getAndIncrement(); job < jobs; job = next.getAndIncrement()) {
      if (!worker.work(job)) {
        next.set(jobs);
      }
    }
    return true;
  }
}
