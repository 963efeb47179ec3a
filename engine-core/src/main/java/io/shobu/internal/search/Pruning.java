package io.shobu.internal.search;

import io.shobu.internal.board.Survey;

/** The search's guesses about what is not worth looking at, each under its own name. */
final class Pruning {
  private static final int TABLE_SIZE = 64;
  private static final int HUNDREDTHS = 100;
  private static final int MIN_OPEN_VECTORS_TO_PASS = 10;

  private final int farAboveMargin;
  private final int farAboveDepth;
  private final int futilityBase;
  private final int futilityMargin;
  private final int futilityDepth;
  private final int lateTurnsBase;
  private final int lateTurnsGrowth;
  private final int passReduction;
  private final int passDepth;
  private final int hintlessDepth;
  private final int rootReduction;
  private final int principalGap;
  private final int gapBase;
  private final int gapGrowth;
  private final int gapReduction;
  private final short[] reductions = new short[TABLE_SIZE * TABLE_SIZE];

  Pruning(Parameters parameters) {
    farAboveMargin = parameters.get(Parameter.FAR_ABOVE_MARGIN);
    farAboveDepth = parameters.get(Parameter.FAR_ABOVE_DEPTH);
    futilityBase = parameters.get(Parameter.FUTILITY_BASE);
    futilityMargin = parameters.get(Parameter.FUTILITY_MARGIN);
    futilityDepth = parameters.get(Parameter.FUTILITY_DEPTH);
    lateTurnsBase = parameters.get(Parameter.LATE_TURNS_BASE);
    lateTurnsGrowth = parameters.get(Parameter.LATE_TURNS_GROWTH);
    passReduction = parameters.get(Parameter.PASS_REDUCTION);
    passDepth = parameters.get(Parameter.PASS_DEPTH);
    hintlessDepth = parameters.get(Parameter.HINTLESS_DEPTH);
    rootReduction = parameters.get(Parameter.ROOT_REDUCTION);
    principalGap = parameters.get(Parameter.PRINCIPAL_GAP);
    gapBase = parameters.get(Parameter.GAP_BASE);
    gapGrowth = parameters.get(Parameter.GAP_GROWTH);
    gapReduction = parameters.get(Parameter.GAP_REDUCTION);
    fillReductions(
        parameters.get(Parameter.REDUCTION_BASE), parameters.get(Parameter.REDUCTION_GROWTH));
  }

  /** Whether the mover is so far ahead that a shallow search will not bring it down to beta. */
  boolean isFarAboveBeta(int staticScore, int beta, int depth) {
    return depth <= farAboveDepth && staticScore - farAboveMargin * depth >= beta;
  }

  /** Whether to see if the mover stays ahead even after giving the rival a free turn. */
  boolean mayPass(Survey position, int staticScore, int beta, int depth) {
    // With few open slides, passing is often the best turn, so a null move proves nothing.
    return depth >= passDepth
        && staticScore >= beta
        && Integer.bitCount((int) position.mover().open()) >= MIN_OPEN_VECTORS_TO_PASS;
  }

  int depthAfterPass(int depth) {
    return depth - passReduction - depth / 4;
  }

  /** A node that no earlier search found a turn for is unlikely to matter, and costly to order. */
  int depthWithoutHint(int depth) {
    return depth >= hintlessDepth ? depth - 1 : depth;
  }

  /** Whether the mover is so far behind that only its likeliest turn is worth a try. */
  boolean isFutile(int staticScore, int alpha, int depth) {
    return depth <= futilityDepth && staticScore + futilityBase + futilityMargin * depth <= alpha;
  }

  /** Whether so many better-looking turns have failed that the rest will too. */
  boolean isLate(int tried, int depth) {
    return tried >= lateTurnsBase + lateTurnsGrowth * depth * depth / 4;
  }

  /** Whether a turn ranks so far below the best that the policy all but rules it out. */
  boolean isUnlikely(int gap, int depth, boolean principal) {
    return gap > gapBase + gapGrowth * depth + (principal ? principalGap : 0);
  }

  /** How many plies less to give a turn that comes after {@code tried} others. */
  int reduction(int depth, int tried, int gap, boolean principal) {
    return plies(forLateness(depth, tried) + gap * gapReduction / TurnPicker.RANK_ONE, principal);
  }

  /** The root skips no turn and ranks by scores rather than by the policy, so it goes by place. */
  int rootReduction(int depth, int tried) {
    int doublings = tried > 2 ? Integer.SIZE - Integer.numberOfLeadingZeros(tried) : 0;
    return plies(forLateness(depth, tried), true) + doublings * rootReduction / HUNDREDTHS;
  }

  private int forLateness(int depth, int tried) {
    return reductions[
        Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(tried, TABLE_SIZE - 1)];
  }

  private static int plies(int hundredths, boolean principal) {
    return Math.max(hundredths / HUNDREDTHS - (principal ? 1 : 0), 0);
  }

  private void fillReductions(int base, int growth) {
    for (int depth = 2; depth < TABLE_SIZE; depth++) {
      for (int tried = 2; tried < TABLE_SIZE; tried++) {
        // StrictMath, so that every machine searches the same tree.
        double lateness = StrictMath.log(depth) * StrictMath.log(tried);
        reductions[depth * TABLE_SIZE + tried] = (short) (base + growth * lateness);
      }
    }
  }
}
