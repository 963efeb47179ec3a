package io.shobu.internal.eval;

/**
 * The kernel for any JVM. It adds four weights at a time, as the 16-bit lanes of a long. A negative
 * lane borrows from the one above, but the borrows cancel once each lane is made positive again.
 *
 * <p>Each row is an array of its own, because the compiler vectorises a loop only if all its arrays
 * have the same index.
 */
final class PortableKernel implements Kernel {
  private static final int LANES = Long.SIZE / Short.SIZE;
  private static final int LONGS = ColumnBlock.WIDTH / LANES;
  private static final long EACH_LANE = 0x0001_0001_0001_0001L;
  private static final long SIGNS = EACH_LANE << 15;
  private static final long ABOVE_ONE = 0x7F00 * EACH_LANE;
  private static final int ROUNDING = 1 << (Weights.PRODUCT_SHIFT - 1);
  private static final int ROWS_AT_ONCE = 8;

  private final long[][] rows;
  private final long[][] sums;
  private final long[] zeros = new long[LONGS];
  private final long[] hidden = new long[LONGS];

  PortableKernel(ColumnBlock block, int slots) {
    rows = block.packed.get();
    sums = new long[slots][LONGS];
  }

  static long[][] pack(ColumnBlock block) {
    long[][] packed = new long[block.rowCount()][];
    short[] weights = new short[ColumnBlock.WIDTH];
    for (int row = 0; row < packed.length; row++) {
      block.copyRow(row, weights);
      packed[row] = packRow(weights);
    }
    return packed;
  }

  @Override
  public void store(int slot, int[] inputs) {
    addRows(zeros, inputs, Inputs.MAX_OF_BOARD, sums[slot]);
  }

  @Override
  public void sum(int[] inputs, int count, short[] out) {
    addRows(zeros, inputs, count, hidden);
    for (int i = 0; i < LONGS; i++) {
      long lanes = (hidden[i] + SIGNS) ^ SIGNS;
      for (int lane = 0; lane < LANES; lane++) {
        out[i * LANES + lane] = (short) (lanes >>> (lane * Short.SIZE));
      }
    }
  }

  @Override
  public int total(int[] slots, int[] links, short[] outputs, int at) {
    addSlots(sums[slots[0]], sums[slots[1]], sums[slots[2]], sums[slots[3]]);
    addRows(hidden, links, Inputs.LINKS, hidden);
    int half = LONGS / 2;
    int total = 0;
    for (int i = 0; i < half; i++) {
      total += weigh(clamp(hidden[i]), clamp(hidden[half + i]), outputs, at + i * LANES);
    }
    return total;
  }

  private static long[] packRow(short[] weights) {
    long[] row = new long[LONGS];
    for (int i = 0, at = 0; i < LONGS; i++, at += LANES) {
      row[i] =
          weights[at]
              + ((long) weights[at + 1] << Short.SIZE)
              + ((long) weights[at + 2] << (2 * Short.SIZE))
              + ((long) weights[at + 3] << (3 * Short.SIZE));
    }
    return row;
  }

  private void addSlots(long[] first, long[] second, long[] third, long[] fourth) {
    long[] target = hidden;
    for (int i = 0; i < LONGS; i++) {
      target[i] = SIGNS + first[i] + second[i] + third[i] + fourth[i];
    }
  }

  /** Writes {@code start} plus the rows of at least one input to the target. */
  private void addRows(long[] start, int[] inputs, int count, long[] target) {
    for (int done = 0; done < count; done += ROWS_AT_ONCE) {
      addEightRows(done == 0 ? start : target, inputs, done, count, target);
    }
  }

  private void addEightRows(long[] start, int[] inputs, int from, int count, long[] target) {
    long[] a = row(inputs, from, count);
    long[] b = row(inputs, from + 1, count);
    long[] c = row(inputs, from + 2, count);
    long[] d = row(inputs, from + 3, count);
    long[] e = row(inputs, from + 4, count);
    long[] f = row(inputs, from + 5, count);
    long[] g = row(inputs, from + 6, count);
    long[] h = row(inputs, from + 7, count);
    for (int i = 0; i < LONGS; i++) {
      target[i] = start[i] + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i];
    }
  }

  private long[] row(int[] inputs, int index, int count) {
    return index < count ? rows[inputs[index]] : zeros;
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
