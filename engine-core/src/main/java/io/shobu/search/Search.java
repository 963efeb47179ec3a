package io.shobu.search;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Throwables;
import io.shobu.internal.search.limits.SearchBudget;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search that {@link Engine#start} has begun. Any thread may call any method at any time. */
public final class Search {
  private final SearchBudget budget;
  private final CompletableFuture<Analysis> result = new CompletableFuture<>();

  /** The thread that runs the search and calls its listener. */
  private volatile @Nullable Thread runner;

  Search(SearchBudget budget) {
    this.budget = budget;
  }

  /** Asks the search to end, and returns at once. The result is the best found so far. */
  public void stop() {
    budget.stop();
  }

  /** Starts the clock of a search that was begun {@linkplain Limits#withPonder pondering}. */
  public void ponderHit() {
    budget.ponderHit();
  }

  /**
   * Waits for the search to end. An interrupt stops the search; its result is still returned, with
   * the thread's interrupt flag set.
   *
   * @throws IllegalStateException if the search's own listener calls it, which would wait for ever
   */
  public Analysis await() {
    checkState(
        result.isDone() || !Thread.currentThread().equals(runner),
        "a listener cannot await its own search, which is waiting for the listener to return");
    try {
      return result.get();
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      return result.join();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new CompletionException(e);
    }
  }

  /**
   * {@return a future of the result} When it completes, the engine is free for another search.
   * Cancelling it stops this one.
   */
  public CompletableFuture<Analysis> result() {
    CompletableFuture<Analysis> view = result.copy();
    var unused = view.whenComplete((analysis, failure) -> stop());
    return view;
  }

  /** Searches on this thread, and frees the engine before anyone can hear of the result. */
  void run(Supplier<Analysis> job, Runnable freeEngine) {
    runner = Thread.currentThread();
    Analysis analysis;
    try {
      analysis = job.get();
    } catch (RuntimeException | Error e) {
      freeEngine.run();
      result.completeExceptionally(e);
      return;
    }
    freeEngine.run();
    result.complete(analysis);
  }
}
