package io.shobu.internal.eval;

import java.util.Arrays;

/**
 * The kernel for any JVM. It adds four weights at a time, as the 16-bit lanes of a long. A negative
 * lane borrows from the one above, but the borrows cancel once each lane is made positive again.
 */
final class PortableKernel implements Kernel {
  private static final int LANES = Long.SIZE / Short.SIZE;
  private static final long EACH_LANE = 0x0001_0001_0001_0001L;
  private static final long SIGNS = EACH_LANE << 15;
  private static final int ROWS_AT_ONCE = 4;
  private static final long ABOVE_ONE = 0x7F00 * EACH_LANE;
  private static final int ROUNDING = 1 << (Weights.PRODUCT_SHIFT - 1);

  private final long[] rows;
  private final short[] outputs;
  private final int rowLongs;
  private final long[] sums;
  private final long[] hidden;

  PortableKernel(Weights weights, int slots) {
    rows = weights.packedRows.get();
    outputs = weights.outputs;
    rowLongs = weights.width() / LANES;
    sums = new long[slots * rowLongs];
    hidden = new long[rowLongs];
  }

  static long[] pack(short[] weights) {
    long[] packed = new long[weights.length / LANES];
    for (int i = 0; i < weights.length; i++) {
      packed[i / LANES] += (long) weights[i] << (i % LANES * Short.SIZE);
    }
    return packed;
  }

  @Override
  public void store(int slot, int[] inputs, int count) {
    Arrays.fill(hidden, 0);
    int done = 0;
    for (; done + ROWS_AT_ONCE <= count; done += ROWS_AT_ONCE) {
      addFour(rows, inputs, done);
    }
    for (; done < count; done++) {
      int row = inputs[done] * rowLongs;
      for (int i = 0; i < hidden.length; i++) {
        hidden[i] += rows[row + i];
      }
    }
    System.arraycopy(hidden, 0, sums, slot * rowLongs, rowLongs);
  }

  @Override
  public int total(int[] slots, int[] links, int bucket) {
    Arrays.fill(hidden, SIGNS);
    addFour(sums, slots, 0);
    for (int done = 0; done < Inputs.LINKS; done += ROWS_AT_ONCE) {
      addFour(rows, links, done);
    }
    int half = rowLongs / 2;
    int total = 0;
    for (int i = 0; i < half; i++) {
      total += weigh(clamp(hidden[i]), clamp(hidden[half + i]), (bucket * half + i) * LANES);
    }
    return total;
  }

  private void addFour(long[] source, int[] indices, int start) {
    int first = indices[start] * rowLongs;
    int second = indices[start + 1] * rowLongs;
    int third = indices[start + 2] * rowLongs;
    int fourth = indices[start + 3] * rowLongs;
    for (int i = 0; i < hidden.length; i++) {
      hidden[i] += source[first + i] + source[second + i] + source[third + i] + source[fourth + i];
    }
  }

  private int weigh(long left, long right, int output) {
    int total = 0;
    for (int lane = 0; lane < LANES; lane++) {
      int shift = lane * Short.SIZE;
      int product = ((int) (left >>> shift) & 0xFF) * ((int) (right >>> shift) & 0xFF);
      total += ((product + ROUNDING) >>> Weights.PRODUCT_SHIFT) * outputs[output + lane];
    }
    return total;
  }

  /**
   * Clamps four sums to 0..255. Each comes with 0x8000 added, so its top bit means not negative.
   */
  private static long clamp(long biased) {
    long notNegative = biased >>> 15 & EACH_LANE;
    long tooLarge = ((biased & ABOVE_ONE) + ABOVE_ONE) >>> 15 & EACH_LANE;
    return (biased | (tooLarge * 0xFF)) & (notNegative * 0xFF);
  }
}
