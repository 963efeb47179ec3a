package io.shobu.internal.search.limits;

/** Counts one thread's nodes, and asks the shared budget only now and then whether to go on. */
public final class NodeCounter {
  /** Small, since a node can take a hundred times as long while the JVM recompiles the search. */
  private static final int MAX_BATCH = 64;

  /** Batches grow with the search, since its first nodes are the slowest in a new JVM. */
  private static final int NODES_PER_BATCHED_NODE = 32;

  private SearchBudget budget = SearchBudget.ofNodes(0);
  private Runnable afterBatch = () -> {};
  private int granted;
  private int left;
  private boolean exhausted;

  /** Begins to spend a budget, and will run {@code afterBatch} every few nodes. */
  public void start(SearchBudget budget, Runnable afterBatch) {
    this.budget = budget;
    this.afterBatch = afterBatch;
    granted = 0;
    left = 0;
    exhausted = false;
    flush();
  }

  public void count() {
    if (--left <= 0 && !exhausted) {
      flush();
      afterBatch.run();
    }
  }

  public boolean isExhausted() {
    return exhausted;
  }

  /** Reports the nodes counted so far, and takes a new batch if there is one. */
  public void flush() {
    long allowed = budget.spend(granted - left);
    long batch = Math.min(MAX_BATCH, 1 + budget.nodes() / NODES_PER_BATCHED_NODE);
    granted = (int) Math.min(batch, allowed);
    left = granted;
    exhausted |= granted == 0;
  }
}
