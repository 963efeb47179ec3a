package io.shobu.bench.selfplay;

import com.google.common.base.Ticker;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Limits;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The engine's search on the caller's thread. Unlike an {@code Engine}, it takes search parameters
 * and the hand-written evaluation, and its time is the thread's own processor time, which other
 * programs hardly disturb.
 */
public final class LocalSearcher {
  /** Small enough to clear for each game. */
  private static final int TABLE_MEGABYTES = 2;

  private static final Ticker PROCESSOR_TIME =
      new Ticker() {
        private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

        @Override
        public long read() {
          return threads.getCurrentThreadCpuTime();
        }
      };

  private final TranspositionTable table = new TranspositionTable(TABLE_MEGABYTES);
  private final Searcher searcher;

  public LocalSearcher(EvaluatorSpec evaluator) {
    this(evaluator.newEvaluator(), Parameters.DEFAULT);
  }

  public LocalSearcher(Evaluator evaluator, Parameters parameters) {
    searcher = new Searcher(evaluator, table, parameters);
  }

  /** After this, what the searcher does depends on nothing that it played before. */
  void newGame() {
    table.clear();
    searcher.forget();
  }

  /** The best line within a limit of time or else of nodes, in the mover's view. */
  Variation search(Game game, Limits limits) {
    SearchBudget budget =
        limits
            .time()
            .map(time -> TimePlan.fixed(time.toNanos(), 0))
            .map(plan -> new SearchBudget(PROCESSOR_TIME, plan, Long.MAX_VALUE, 0, false))
            .orElseGet(() -> SearchBudget.ofNodes(limits.nodes().orElseThrow()));
    table.age();
    return searcher.search(MoverView.task(game, DrawRules.standard()), budget, line -> {}).best();
  }
}
