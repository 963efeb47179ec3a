package io.shobu.internal.search.params;

/** The search's tunable numbers, each with its default and the range that tuning may explore. */
public enum Parameter {
  /** Half the width of the root's first window. */
  ASPIRATION_WINDOW(30, 5, 100),
  /** In 128ths: how far the evaluation of a leaf is moved towards that of its parent. */
  PARENT_SHARE(36, 0, 96),
  /** The least depth at which a node loses a ply if the table has no turn for it. */
  UNKNOWN_NODE_DEPTH(4, 2, 20),
  /** How far above beta a shallow search must end to stand in for a deep one. */
  PROB_CUT_MARGIN(128, 30, 300),
  /** The least depth at which ProbCut is tried. */
  PROB_CUT_DEPTH(5, 3, 12),
  /** For each ply of depth. */
  FAR_ABOVE_MARGIN(47, 20, 200),
  FAR_ABOVE_DEPTH(8, 0, 12),
  FUTILITY_BASE(75, 0, 400),
  /** For each ply of depth. */
  FUTILITY_MARGIN(138, 20, 300),
  FUTILITY_DEPTH(4, 0, 10),
  LATE_TURNS_BASE(6, 1, 20),
  /** In quarters of a turn, for each unit of depth squared. */
  LATE_TURNS_GROWTH(3, 1, 24),
  /** How far above beta a node loses a ply. */
  LEAD_MARGIN(75, 0, 500),
  /** The most that quiescence expects a shove-off to add to the evaluation. */
  SHOVE_OFF_MARGIN(215, 0, 600),
  /** The most that quiescence expects the answer to a check to change it. */
  CHECK_MARGIN(48, 0, 600),
  /** 1 if quiescence pays for the policy to choose its shove-off, and 0 if it guesses. */
  SHOVE_OFF_BY_POLICY(0, 0, 1),
  /** How many answers to a check quiescence tries. */
  ESCAPES(2, 1, 6),
  /** In hundredths of a ply. */
  REDUCTION_BASE(8, 0, 250),
  /** In hundredths of a ply, for each unit of log(depth) × log(turns tried). */
  REDUCTION_GROWTH(48, 10, 120),
  /** In hundredths of a ply, for each factor of e by which a turn is less likely than the best. */
  GAP_REDUCTION(22, 0, 150),
  /** In hundredths of a ply: how much less a turn is reduced where the exact score matters. */
  PRINCIPAL_REDUCTION(110, 0, 250),
  /** In 128ths of a centi-unit for each rank: how much the policy counts in the root's order. */
  ROOT_POLICY_WEIGHT(60, 0, 300),
  /** In 128ths of a rank for each centi-unit by which the mover is below alpha. */
  GAP_WHEN_BEHIND(135, 0, 250),
  /** This and the rest are in ranks, of which 128 are a factor of e in a turn's odds. */
  GAP_BASE(410, 0, 1000),
  /** For each ply of depth. */
  GAP_GROWTH(80, 0, 250),
  /** Added where the exact score matters. */
  PRINCIPAL_GAP(240, 0, 1000),
  /** Added at the root instead. */
  ROOT_GAP(190, 0, 1000),
  /** What each further passive slide for the same attack loses. */
  REPEATED_ATTACK_PENALTY(50, 0, 200),
  /** What a quarter of the history's limit is worth. */
  HISTORY_WEIGHT(36, 0, 150),
  /** The history's reward for a refutation, for each ply of depth. */
  HISTORY_BONUS(190, 20, 600);

  /** The whole, for parameters that are in 128ths. */
  public static final int WHOLE = 128;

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
