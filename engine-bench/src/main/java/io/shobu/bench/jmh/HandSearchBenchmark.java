package io.shobu.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What a node costs without the network: the same search, with the hand-written evaluation. */
public class HandSearchBenchmark extends Defaults {
  private static final int NODES = 1_000_000;

  private final TranspositionTable table = new TranspositionTable(Engine.DEFAULT_HASH_MEGABYTES);
  private final Searcher searcher = new Searcher(new HandEvaluator(), table, Parameters.DEFAULT);
  private final SearchTask task = MoverView.task(Game.start(), DrawRules.standard());

  /** From the first position. */
  @Benchmark
  @OperationsPerInvocation(NODES)
  public SearchResult start() {
    table.clear();
    searcher.forget();
    SearchBudget budget = SearchBudget.ofNodes(NODES);
    SearchResult result = searcher.search(task, budget, ignored -> {});
    checkState(budget.nodes() >= NODES, "the search ended early, so a node's cost is unknown");
    return result;
  }
}
