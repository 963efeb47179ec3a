package io.shobu.internal.search;

import io.shobu.internal.board.Hashing;

/**
 * Seeded errors of judgement, the same for a position whenever it is met. They weaken and vary a
 * rival; see {@link RivalSearch}.
 *
 * @param amplitude the largest error
 * @param seed picks the errors
 */
public record Noise(int amplitude, long seed) {
  public static final Noise NONE = new Noise(0, 0);

  int at(long hash) {
    return amplitude == 0 ? 0 : (short) Hashing.mix(hash ^ seed) * amplitude / Short.MAX_VALUE;
  }
}
