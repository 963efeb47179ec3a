package io.shobu.internal.search;

/** Counts one thread's nodes, and asks the shared budget only now and then whether to go on. */
final class NodeMeter {
  /** Few enough to be prompt even before the code is compiled. */
  private static final int BATCH = 256;

  private Budget budget = Budget.ofNodes(0);
  private int granted;
  private int left;
  private boolean exhausted;

  void start(Budget budget) {
    this.budget = budget;
    granted = 0;
    left = 0;
    exhausted = false;
    settle();
  }

  void count() {
    if (--left <= 0) {
      settle();
    }
  }

  boolean isExhausted() {
    return exhausted;
  }

  /** Reports the nodes counted so far, and takes a new batch if there is one. */
  void settle() {
    granted = (int) Math.min(BATCH, budget.spend(granted - left));
    left = granted;
    exhausted |= granted == 0;
  }
}
