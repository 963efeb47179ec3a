package io.shobu.internal.eval;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/** A table with a row of weights for each input. Immutable, and shared by all threads. */
final class Rows {
  final int perBoard;
  final int width;
  final short[] weights;
  final ColumnBlock[] blocks;

  /** Whether every weight is within {@link Weights#MAX_SMALL}. */
  final boolean small;

  /**
   * @param perBoard after how many rows the inputs of another board begin
   */
  Rows(int count, int perBoard, int width, short[] weights) {
    checkArgument(weights.length == count * width, "the count of weights does not match the width");
    small = areWithin(weights, Weights.MAX_SMALL);
    checkArgument(
        small || areWithin(weights, Weights.ONE), "a weight is so large that a sum could overflow");
    this.perBoard = perBoard;
    this.width = width;
    this.weights = weights;
    blocks = new ColumnBlock[width / ColumnBlock.WIDTH];
    for (int index = 0; index < blocks.length; index++) {
      blocks[index] = new ColumnBlock(this, index);
    }
  }

  boolean isZero(int row) {
    return Arrays.equals(weights, row * width, (row + 1) * width, new short[width], 0, width);
  }

  /** Whether no weight is further from zero than the limit. */
  static boolean areWithin(short[] weights, int limit) {
    int excess = 0;
    for (short weight : weights) {
      excess |= (limit - weight) | (limit + weight);
    }
    return excess >= 0;
  }
}
