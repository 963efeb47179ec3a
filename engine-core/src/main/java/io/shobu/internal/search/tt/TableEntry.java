package io.shobu.internal.search.tt;

import io.shobu.internal.board.Turns;

/**
 * What a search learned about one position, packed in a long for the {@link TranspositionTable}.
 */
public final class TableEntry {
  public static final long NONE = 0;

  /** The true score is at least the stored one. */
  public static final int LOWER_BOUND = 1;

  /** The true score is at most the stored one. */
  public static final int UPPER_BOUND = 2;

  public static final int EXACT = LOWER_BOUND | UPPER_BOUND;

  static final int GENERATION_MASK = 0xFF;

  private static final int SCORE_SHIFT = 16;
  private static final int DEPTH_SHIFT = 32;
  private static final int DEPTH_MASK = 0xFF;
  private static final int GENERATION_SHIFT = 40;
  private static final int BOUND_SHIFT = 48;
  private static final long FULL_WIDTH = 1L << 50;

  private TableEntry() {}

  /**
   * Packs an entry.
   *
   * @param score with any distance counted from the position itself, not from the root
   * @param fullWidth whether nothing was pruned below the position
   */
  public static long of(int turn, int score, int depth, int bound, boolean fullWidth) {
    return turn
        | (score & 0xFFFFL) << SCORE_SHIFT
        | (long) depth << DEPTH_SHIFT
        | (long) bound << BOUND_SHIFT
        | (fullWidth ? FULL_WIDTH : 0);
  }

  public static int turn(long entry) {
    return (int) entry & Turns.MASK;
  }

  public static int score(long entry) {
    return (short) (entry >>> SCORE_SHIFT);
  }

  public static int depth(long entry) {
    return (int) (entry >>> DEPTH_SHIFT) & DEPTH_MASK;
  }

  /** Whether an entry gives a bound; for {@link #EXACT}, both. */
  public static boolean hasBound(long entry, int bound) {
    return (entry >>> BOUND_SHIFT & bound) == bound;
  }

  public static boolean isFullWidth(long entry) {
    return (entry & FULL_WIDTH) != 0;
  }

  static int generation(long entry) {
    return (int) (entry >>> GENERATION_SHIFT) & GENERATION_MASK;
  }

  static long withGeneration(long entry, int generation) {
    return entry | (long) generation << GENERATION_SHIFT;
  }
}
