package io.shobu.bench.selfplay;

import com.google.common.base.Ticker;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.LazySmp;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.SearchTask;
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
import java.util.function.Supplier;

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

  private final LazySmp smp;
  private final int odds;

  public LocalSearcher(EvaluatorSpec evaluator) {
    this(evaluator.newEvaluator(), Parameters.DEFAULT);
  }

  public LocalSearcher(Evaluator evaluator, Parameters parameters) {
    this(() -> evaluator, parameters, 1, 1);
  }

  /**
   * A searcher that has more than its share.
   *
   * @param threads how many to {@linkplain Baton simulate}, which takes a limit of nodes
   * @param odds how many times the limit each of them gets
   */
  public LocalSearcher(
      Supplier<Evaluator> evaluators, Parameters parameters, int threads, int odds) {
    smp = new LazySmp(threads, new TranspositionTable(TABLE_MEGABYTES), evaluators, parameters);
    this.odds = odds;
  }

  /** Whether it has one thread and no odds, as a judge of openings must. */
  boolean isPlain() {
    return smp.threads() == 1 && odds == 1;
  }

  /** After this, what the searcher does depends on nothing that it played before. */
  void newGame() {
    smp.clear();
  }

  /** The best line within a limit of time or else of nodes, in the mover's view. */
  Variation search(Game game, Limits limits) {
    SearchTask task = MoverView.task(game, DrawRules.standard());
    if (smp.threads() > 1) {
      return Baton.search(smp, task, odds * limits.nodes().orElseThrow()).best();
    }
    SearchBudget budget =
        limits
            .time()
            .map(time -> TimePlan.fixed(odds * time.toNanos(), 0))
            .map(plan -> new SearchBudget(PROCESSOR_TIME, plan, Long.MAX_VALUE, 0, false))
            .orElseGet(() -> SearchBudget.ofNodes(odds * limits.nodes().orElseThrow()));
    return smp.searchAlone(task, budget).best();
  }
}
