package io.shobu.internal.eval;

/**
 * Small weights, two to a short. Adding rows mostly waits for memory, so rows of half the size add
 * faster, and this form needs no conversion between kinds of vector.
 *
 * <p>The high byte is a weight from the first half of a row, and the low byte its partner from the
 * second half plus {@link #BIAS}. A sum of such shorts, less the shifted sum of their high bytes
 * and less the biases, is the sum of the partners.
 */
final class BytePairs {
  static final int BIAS = -Byte.MIN_VALUE;

  private BytePairs() {}

  /** A block's rows end to end. No weight may be beyond {@link Weights#MAX_SMALL}. */
  static short[] pack(ColumnBlock block) {
    short[] pairs = new short[block.rowCount() * ColumnBlock.HALF];
    short[] weights = new short[ColumnBlock.WIDTH];
    for (int row = 0; row < block.rowCount(); row++) {
      block.copyRow(row, weights);
      packRow(weights, pairs, row * ColumnBlock.HALF);
    }
    return pairs;
  }

  private static void packRow(short[] weights, short[] pairs, int at) {
    for (int i = 0; i < ColumnBlock.HALF; i++) {
      pairs[at + i] = (short) (weights[i] << Byte.SIZE | (weights[ColumnBlock.HALF + i] + BIAS));
    }
  }
}
