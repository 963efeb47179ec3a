package io.shobu.internal.eval;

/**
 * Small weights, two to a short. Adding rows mostly waits for memory, so rows of half the size add
 * faster, and this form needs no conversion between kinds of vector.
 *
 * <p>The high byte is a weight and the low byte its partner plus {@link #BIAS}. A sum of such
 * shorts, less the shifted sum of their high bytes and less the biases, is the sum of the partners.
 */
final class BytePairs {
  static final int BIAS = -Byte.MIN_VALUE;

  private BytePairs() {}

  /** Folds each two runs of {@code lanes} weights into one, with the first in the high bytes. */
  static short[] pack(short[] weights, int lanes) {
    short[] pairs = new short[weights.length / 2];
    for (int i = 0; i < pairs.length; i++) {
      int high = 2 * i - i % lanes;
      pairs[i] = (short) (weights[high] << Byte.SIZE | (weights[high + lanes] + BIAS));
    }
    return pairs;
  }
}
