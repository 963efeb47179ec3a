package io.shobu.internal.search;

import com.google.common.base.Throwables;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lazy SMP: every thread searches the same root, some of them deeper than the first, and they help
 * each other through the table. The deepest result is the answer.
 */
public final class LazySmp {
  private final TranspositionTable table;
  private final List<Searcher> searchers = new ArrayList<>();

  public LazySmp(
      int threads,
      TranspositionTable table,
      Supplier<Evaluator> evaluators,
      Parameters parameters) {
    this.table = table;
    for (int thread = 0; thread < threads; thread++) {
      searchers.add(new Searcher(thread, evaluators.get(), table, parameters));
    }
  }

  /** Forgets all earlier searches. */
  public void clear() {
    table.clear();
    searchers.forEach(Searcher::forget);
  }

  /**
   * Searches on the calling thread and on helpers from the pool, which are idle on return. If any
   * thread fails, all stop, and the first failure is thrown.
   */
  public SearchResult search(
      SearchTask task, SearchBudget budget, Executor pool, Consumer<SearchResult> listener) {
    return search(task, budget, pool, listener, (work, thread) -> work.run());
  }

  /** The same, with each thread's work run through a gate, which may hold it back. */
  public SearchResult search(
      SearchTask task,
      SearchBudget budget,
      Executor pool,
      Consumer<SearchResult> listener,
      ObjIntConsumer<Runnable> gate) {
    table.age();
    SearchProgress progress = new SearchProgress(searchers.size(), budget, listener);
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    IntConsumer work =
        thread -> {
          try {
            searchers.get(thread).run(task, budget, progress);
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          } finally {
            budget.endStage();
          }
        };
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    try {
      for (int thread = 1; thread < searchers.size(); thread++) {
        int helper = thread;
        helpers.add(
            CompletableFuture.runAsync(() -> gate.accept(() -> work.accept(helper), helper), pool));
      }
      gate.accept(() -> work.accept(0), 0);
    } finally {
      budget.endStage();
      helpers.forEach(CompletableFuture::join);
    }
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
    }
    progress.reportNews();
    return progress.best();
  }

  /** Searches on the calling thread alone, so that the result repeats, and reports nothing. */
  public SearchResult searchAlone(SearchTask task, SearchBudget budget) {
    table.age();
    return searchers.get(0).search(task, budget, result -> {});
  }

  public int threads() {
    return searchers.size();
  }

  public int tablePermille() {
    return table.permille();
  }
}
