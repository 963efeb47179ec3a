package io.shobu.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.search.Budget;
import io.shobu.internal.search.Findings;
import io.shobu.internal.search.Parameters;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Table;
import io.shobu.internal.search.Task;
import io.shobu.internal.search.Views;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What a node costs without the network: the same search, with the hand-written evaluation. */
public class HandSearchBenchmark extends Defaults {
  private static final int NODES = 1_000_000;

  private final Table table = new Table(Engine.DEFAULT_HASH_MEGABYTES);
  private final Searcher searcher = new Searcher(new HandEvaluator(), table, Parameters.DEFAULT);
  private final Task task = Views.task(Game.start(), DrawRules.standard());

  /** From the first position. */
  @Benchmark
  @OperationsPerInvocation(NODES)
  public Findings start() {
    table.clear();
    searcher.forget();
    Budget budget = Budget.ofNodes(NODES);
    Findings findings = searcher.search(task, budget, ignored -> {});
    checkState(budget.nodes() >= NODES, "the search ended early, so a node's cost is unknown");
    return findings;
  }
}
