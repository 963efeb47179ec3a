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
  private final int rowLongs;
  private final long[] sums;
  private final long[] hidden;

  PortableKernel(Rows table, int slots) {
    rows = table.packed.get();
    rowLongs = table.width / LANES;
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
    addRows(inputs, count);
    System.arraycopy(hidden, 0, sums, slot * rowLongs, rowLongs);
  }

  @Override
  public void read(int slot, int[] inputs, int count, short[] out, int at) {
    System.arraycopy(sums, slot * rowLongs, hidden, 0, rowLongs);
    addRows(inputs, count);
    for (int i = 0; i < hidden.length; i++) {
      long lanes = (hidden[i] + SIGNS) ^ SIGNS;
      for (int lane = 0; lane < LANES; lane++) {
        out[at + i * LANES + lane] = (short) (lanes >>> (lane * Short.SIZE));
      }
    }
  }

  @Override
  public int total(int[] slots, int[] links, short[] outputs, int at) {
    Arrays.fill(hidden, SIGNS);
    addFour(sums, slots, 0);
    addRows(links, Inputs.LINKS);
    int half = rowLongs / 2;
    int total = 0;
    for (int i = 0; i < half; i++) {
      total += weigh(clamp(hidden[i]), clamp(hidden[half + i]), outputs, at + i * LANES);
    }
    return total;
  }

  private void addRows(int[] inputs, int count) {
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

  private static int weigh(long left, long right, short[] outputs, int at) {
    int total = 0;
    for (int lane = 0; lane < LANES; lane++) {
      int shift = lane * Short.SIZE;
      int product = ((int) (left >>> shift) & 0xFF) * ((int) (right >>> shift) & 0xFF);
      total += ((product + ROUNDING) >>> Weights.PRODUCT_SHIFT) * outputs[at + lane];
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
