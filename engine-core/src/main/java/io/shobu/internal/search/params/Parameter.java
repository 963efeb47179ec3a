package io.shobu.internal.search.params;

/** The search's tunable numbers, each with its default and the range that tuning may explore. */
public enum Parameter {
  /** Half the width of the root's first window. */
  ASPIRATION_WINDOW(40, 10, 150),
  /** For each ply of depth. */
  FAR_ABOVE_MARGIN(66, 20, 200),
  FAR_ABOVE_DEPTH(6, 0, 12),
  FUTILITY_BASE(100, 0, 400),
  /** For each ply of depth. */
  FUTILITY_MARGIN(105, 20, 300),
  FUTILITY_DEPTH(4, 0, 10),
  LATE_TURNS_BASE(4, 1, 20),
  /** In quarters of a turn, for each unit of depth squared. */
  LATE_TURNS_GROWTH(6, 1, 24),
  /** How far above beta a node loses a ply. */
  LEAD_MARGIN(100, 0, 500),
  /** The most that quiescence expects a shove-off to add to the evaluation. */
  SHOVE_OFF_MARGIN(140, 0, 600),
  /** The most that quiescence expects the answer to a check to change it. */
  CHECK_MARGIN(110, 0, 600),
  /** How many answers to a check quiescence tries. */
  ESCAPES(2, 1, 6),
  /** In hundredths of a ply. */
  REDUCTION_BASE(70, 0, 250),
  /** In hundredths of a ply, for each unit of log(depth) × log(turns tried). */
  REDUCTION_GROWTH(50, 10, 120),
  /** In hundredths of a ply, for each factor of e by which a turn is less likely than the best. */
  GAP_REDUCTION(30, 0, 150),
  /** This and the rest are in ranks, of which 128 are a factor of e in a turn's odds. */
  GAP_BASE(370, 0, 1000),
  /** For each ply of depth. */
  GAP_GROWTH(70, 0, 250),
  /** Added where the exact score matters. */
  PRINCIPAL_GAP(280, 0, 1000),
  /** Added at the root instead. */
  ROOT_GAP(130, 0, 1000),
  /** What each further passive slide for the same attack loses. */
  REPEATED_ATTACK_PENALTY(15, 0, 200),
  /** What a quarter of the history's limit is worth. */
  HISTORY_WEIGHT(37, 0, 150),
  /** The history's reward for a refutation, for each ply of depth. */
  HISTORY_BONUS(120, 20, 600);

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
