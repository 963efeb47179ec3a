package io.shobu.internal.search;

/** The search's tunable numbers, each with its default and the range that tuning may explore. */
public enum Parameter {
  ASPIRATION_WINDOW(40, 10, 150),
  FAR_ABOVE_MARGIN(70, 20, 200),
  FAR_ABOVE_DEPTH(6, 0, 12),
  FUTILITY_BASE(100, 0, 400),
  FUTILITY_MARGIN(110, 20, 300),
  FUTILITY_DEPTH(4, 0, 10),
  LATE_TURNS_BASE(3, 1, 30),
  /** In quarters of a turn, for each unit of depth squared. */
  LATE_TURNS_GROWTH(6, 1, 40),
  PASS_REDUCTION(3, 1, 6),
  PASS_DEPTH(2, 1, 99),
  /** In hundredths of a ply. */
  REDUCTION_BASE(80, 0, 250),
  /** In hundredths of a ply, for each unit of log(depth) × log(turns tried). */
  REDUCTION_GROWTH(45, 10, 120),
  QUIESCENT_TURNS(1, 1, 10),
  QUIESCENT_ESCAPES(2, 1, 10),
  HISTORY_BONUS(120, 20, 600),
  /** What each further passive slide for the same attack loses in the ordering. */
  REPEATED_ATTACK_PENALTY(20, 0, 200),
  HISTORY_WEIGHT(35, 0, 250),
  KILLER_BONUS(100, 0, 500),
  GAP_BASE(300, 0, 1200),
  GAP_GROWTH(100, 0, 400),
  GAP_REDUCTION(30, 0, 150),
  CHECK_EXTENSION(1, 0, 1);

  private final int defaultValue;
  private final int min;
  private final int max;

  Parameter(int defaultValue, int min, int max) {
    this.defaultValue = defaultValue;
    this.min = min;
    this.max = max;
  }

  public int defaultValue() {
    return defaultValue;
  }

  public int min() {
    return min;
  }

  public int max() {
    return max;
  }
}
