package io.shobu.internal.search;

import java.util.Arrays;

/**
 * One thread's static evaluations by position. Transpositions and re-searches meet about a third of
 * all positions again. An entry is the top 48 bits of a hash and a score.
 */
final class EvalCache {
  static final int MISS = Integer.MIN_VALUE;

  /** Small enough to stay in the processor's second-level cache. */
  private static final int ENTRIES = 1 << 14;

  private static final long SCORE_MASK = 0xFFFF;

  private final long[] entries = new long[ENTRIES];

  void clear() {
    Arrays.fill(entries, 0);
  }

  int probe(long hash) {
    long entry = entries[(int) hash & (ENTRIES - 1)];
    return ((entry ^ hash) & ~SCORE_MASK) == 0 ? (short) entry : MISS;
  }

  void store(long hash, int score) {
    entries[(int) hash & (ENTRIES - 1)] = (hash & ~SCORE_MASK) | (score & SCORE_MASK);
  }
}
