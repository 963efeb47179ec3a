package io.shobu.internal.search;

import com.google.common.util.concurrent.Futures;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Lazy SMP: every thread searches the same root, and they help each other only through the table.
 * The first thread keeps the clock and gives the answer.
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
    for (int i = 0; i < threads; i++) {
      searchers.add(new Searcher(evaluators.get(), table, parameters));
    }
  }

  /** Forgets all earlier searches. */
  public void clear() {
    table.clear();
    searchers.forEach(Searcher::forget);
  }

  /** Searches on the calling thread and on helpers from the pool, which are idle on return. */
  public SearchResult search(
      SearchTask task, SearchBudget budget, ExecutorService pool, Consumer<SearchResult> progress) {
    table.age();
    List<Future<?>> helpers = new ArrayList<>();
    try {
      for (Searcher helper : searchers.subList(1, searchers.size())) {
        helpers.add(pool.submit(() -> helper.search(task, budget, ignored -> {})));
      }
      return searchers.get(0).search(task, budget, progress);
    } finally {
      budget.stop();
      helpers.forEach(Futures::getUnchecked);
    }
  }

  public int tablePermille() {
    return table.permille();
  }
}
