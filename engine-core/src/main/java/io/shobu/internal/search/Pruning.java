package io.shobu.internal.search;

import io.shobu.internal.search.ordering.TurnPicker;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;

/** Forward pruning and reductions, each rule under its own name. */
final class Pruning {
  private static final int TABLE_SIZE = 64;
  private static final int HUNDREDTHS = 100;
  private static final int MAX_DEFICIT = 200;

  /** The fewest plies that ProbCut saves. A deep node saves half of its own. */
  private static final int PROB_CUT_REDUCTION = 4;

  /** The root's first turns are the best by evaluation or so far, so none is deferred. */
  private static final int ROOT_TURNS_ALWAYS_TRIED = 3;

  private final int farAboveMargin;
  private final int farAboveDepth;
  private final int futilityBase;
  private final int futilityMargin;
  private final int futilityDepth;
  private final int lateTurnsBase;
  private final int lateTurnsGrowth;
  private final int leadMargin;
  private final int shoveOffMargin;
  private final int checkMargin;
  private final int rootGap;
  private final int principalGap;
  private final int gapBase;
  private final int gapGrowth;
  private final int gapReduction;
  private final int principalReduction;
  private final int gapWhenBehind;
  private final int parentShare;
  private final int unknownNodeDepth;
  private final int probCutMargin;
  private final int probCutDepth;
  private final short[] reductions = new short[TABLE_SIZE * TABLE_SIZE];

  Pruning(Parameters parameters) {
    farAboveMargin = parameters.get(Parameter.FAR_ABOVE_MARGIN);
    farAboveDepth = parameters.get(Parameter.FAR_ABOVE_DEPTH);
    futilityBase = parameters.get(Parameter.FUTILITY_BASE);
    futilityMargin = parameters.get(Parameter.FUTILITY_MARGIN);
    futilityDepth = parameters.get(Parameter.FUTILITY_DEPTH);
    lateTurnsBase = parameters.get(Parameter.LATE_TURNS_BASE);
    lateTurnsGrowth = parameters.get(Parameter.LATE_TURNS_GROWTH);
    leadMargin = parameters.get(Parameter.LEAD_MARGIN);
    shoveOffMargin = parameters.get(Parameter.SHOVE_OFF_MARGIN);
    checkMargin = parameters.get(Parameter.CHECK_MARGIN);
    rootGap = parameters.get(Parameter.ROOT_GAP);
    principalGap = parameters.get(Parameter.PRINCIPAL_GAP);
    gapBase = parameters.get(Parameter.GAP_BASE);
    gapGrowth = parameters.get(Parameter.GAP_GROWTH);
    gapReduction = parameters.get(Parameter.GAP_REDUCTION);
    principalReduction = parameters.get(Parameter.PRINCIPAL_REDUCTION);
    gapWhenBehind = parameters.get(Parameter.GAP_WHEN_BEHIND);
    parentShare = parameters.get(Parameter.PARENT_SHARE);
    unknownNodeDepth = parameters.get(Parameter.UNKNOWN_NODE_DEPTH);
    probCutMargin = parameters.get(Parameter.PROB_CUT_MARGIN);
    probCutDepth = parameters.get(Parameter.PROB_CUT_DEPTH);
    fillReductions(parameters);
  }

  /**
   * The score of a leaf. The best of many noisy evaluations is too good, and the parent's, which is
   * a second opinion on all of them, tempers it.
   */
  int tempered(int staticEval, int parentEval) {
    return staticEval - (staticEval + parentEval) * parentShare / Parameter.WHOLE;
  }

  /** Internal iterative reduction: a node that no search has found a turn in seldom matters. */
  int depthWithoutTableTurn(int depth) {
    return depth >= unknownNodeDepth ? depth - 1 : depth;
  }

  /** ProbCut: whether to ask a shallow search, which is likely to end far above beta. */
  boolean triesProbCut(int staticEval, int beta, int depth) {
    return depth >= probCutDepth && staticEval >= beta;
  }

  int probCutBeta(int beta) {
    return beta + probCutMargin;
  }

  int probCutDepth(int depth) {
    return Math.max(Math.min(depth - PROB_CUT_REDUCTION, depth / 2), 1);
  }

  /** Reverse futility pruning: the mover is too far ahead for a shallow search to undo it. */
  boolean isFarAboveBeta(int staticEval, int beta, int depth) {
    return depth <= farAboveDepth && staticEval - farAboveMargin * depth >= beta;
  }

  /** A reduction for a mover well above beta, which needs less depth to show that it stays so. */
  int depthGivenLead(int depth, int lead) {
    return depth > 1 && lead >= leadMargin ? depth - 1 : depth;
  }

  /** Delta pruning: the evaluation mostly foresees a shove-off, so one cannot add much to it. */
  boolean isBeyondShoveOff(int staticEval, int alpha) {
    return staticEval + shoveOffMargin <= alpha;
  }

  /** Whether the evaluation is too far from the window for the answer to a check to matter. */
  boolean isClearDespiteCheck(int staticEval, int alpha, int beta) {
    return staticEval - checkMargin >= beta || staticEval + checkMargin <= alpha;
  }

  /** Futility pruning: the mover is so far behind that only its likeliest turn is worth a try. */
  boolean isFutile(int staticEval, int alpha, int depth) {
    return depth <= futilityDepth && staticEval + futilityBase + futilityMargin * depth <= alpha;
  }

  /** Late move pruning: so many likelier turns have failed that the rest will too. */
  boolean isLate(int tried, int depth) {
    return tried >= lateTurnsBase + lateTurnsGrowth * depth * depth / 4;
  }

  /** Policy pruning: a turn ranks so far below the best that the policy all but rules it out. */
  boolean isUnlikely(int gap, int depth, boolean principal) {
    return gap > gapBase + gapGrowth * depth + (principal ? principalGap : 0);
  }

  /** What counts as a wider gap for a mover that is below alpha, or a narrower for one above. */
  int gapForDeficit(int deficit) {
    return Math.max(-MAX_DEFICIT, Math.min(MAX_DEFICIT, deficit)) * gapWhenBehind / Parameter.WHOLE;
  }

  boolean isUnlikelyAtRoot(int gap, int place, int depth) {
    return place >= ROOT_TURNS_ALWAYS_TRIED && isUnlikely(gap - rootGap, depth, false);
  }

  /** Late move reductions: the plies taken from a turn that comes after {@code tried} others. */
  int reduction(int depth, int tried, int gap, boolean principal) {
    int forLateness =
        reductions[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(tried, TABLE_SIZE - 1)];
    int hundredths = forLateness + gap * gapReduction / TurnPicker.RANK_ONE;
    return Math.max(hundredths - (principal ? principalReduction : 0), 0) / HUNDREDTHS;
  }

  private void fillReductions(Parameters parameters) {
    int base = parameters.get(Parameter.REDUCTION_BASE);
    int growth = parameters.get(Parameter.REDUCTION_GROWTH);
    for (int depth = 2; depth < TABLE_SIZE; depth++) {
      for (int tried = 2; tried < TABLE_SIZE; tried++) {
        // StrictMath, so that every machine searches the same tree.
        double lateness = StrictMath.log(depth) * StrictMath.log(tried);
        reductions[depth * TABLE_SIZE + tried] = (short) (base + growth * lateness);
      }
    }
  }
}
