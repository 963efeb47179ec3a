package io.shobu.search;

import com.google.common.base.Throwables;
import io.shobu.internal.search.limits.SearchBudget;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** A search that {@link Engine#start} has begun. Any thread may call any method at any time. */
public final class Search {
  private final SearchBudget budget;
  private final CompletableFuture<Analysis> result = new CompletableFuture<>();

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
   */
  public Analysis await() {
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

  CompletableFuture<Analysis> completion() {
    return result;
  }
}
