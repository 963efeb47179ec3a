package io.shobu.internal.eval;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import io.shobu.internal.board.Bits;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel for JVMs with the Vector API. It adds rows as {@link BytePairs}, two vectors of each
 * row in a pass, and keeps the sums in registers. No vector is passed to or returned from a method
 * of ours: if the compiler did not inline that call, the vector would be allocated.
 */
final class VectorKernel implements Kernel {
  private static final int MIN_BITS = 128;
  private static final int MAX_BITS = 512;
  private static final VectorSpecies<Short> SHORTS =
      ShortVector.SPECIES_PREFERRED.vectorBitSize() > MAX_BITS
          ? ShortVector.SPECIES_512
          : ShortVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
  private static final int STEP = SHORTS.length();
  private static final short ONE = Weights.ONE;
  private static final short ZERO = 0;
  private static final short ROUNDING = 1 << (Weights.PRODUCT_SHIFT - 1);

  private static final int HALF = ColumnBlock.HALF;
  private static final int WIDTH = ColumnBlock.WIDTH;

  private final short[] rows;

  /** For each slot, the sums of the high bytes, then the sums of the whole shorts. */
  private final short[] sums;

  VectorKernel(ColumnBlock block, int slots) {
    rows = block.paired.get();
    sums = new short[slots * WIDTH];
  }

  /** The width of this processor's vectors, or 0 if they are too narrow to gain by. */
  static int usefulBits() {
    return SHORTS.vectorBitSize() >= MIN_BITS ? SHORTS.vectorBitSize() : 0;
  }

  @Override
  public void store(int slot, int[] inputs) {
    for (int column = 0; column < HALF; column += 2 * STEP) {
      storeColumns(inputs, column, slot * WIDTH + column);
    }
  }

  @Override
  public void read(int slot, int[] links, short[] out, int at) {
    for (int column = 0; column < HALF; column += STEP) {
      readColumn(slot * WIDTH + column, links, column, out, at + column);
    }
  }

  @Override
  public int total(int[] slots, int[] links, short[] outputs, int at) {
    int total = 0;
    for (int column = 0; column < HALF; column += STEP) {
      total += totalOfColumn(slots, links, column, outputs, at + column);
    }
    return total;
  }

  /** Writes two vectors of the rows' high bytes' sums, and {@link #HALF} on their shorts' sums. */
  private void storeColumns(int[] inputs, int column, int at) {
    ShortVector firstHigh = ShortVector.zero(SHORTS);
    ShortVector firstWhole = firstHigh;
    ShortVector secondHigh = firstHigh;
    ShortVector secondWhole = firstHigh;
    for (int i = 0; i < Inputs.MAX_OF_BOARD; i++) {
      int row = inputs[i] * HALF + column;
      ShortVector first = ShortVector.fromArray(SHORTS, rows, row);
      ShortVector second = ShortVector.fromArray(SHORTS, rows, row + STEP);
      firstHigh = firstHigh.add(first.lanewise(ASHR, Byte.SIZE));
      firstWhole = firstWhole.add(first);
      secondHigh = secondHigh.add(second.lanewise(ASHR, Byte.SIZE));
      secondWhole = secondWhole.add(second);
    }
    firstHigh.intoArray(sums, at);
    secondHigh.intoArray(sums, at + STEP);
    firstWhole.intoArray(sums, at + HALF);
    secondWhole.intoArray(sums, at + HALF + STEP);
  }

  /** One vector of hidden sums and its partner, from the rows to their share of the total. */
  private int totalOfColumn(int[] slots, int[] links, int column, short[] outputs, int at) {
    ShortVector high = ShortVector.zero(SHORTS);
    ShortVector whole = high;
    for (int board = 0; board < Bits.BOARDS; board++) {
      int from = slots[board] * WIDTH + column;
      high = high.add(ShortVector.fromArray(SHORTS, sums, from));
      whole = whole.add(ShortVector.fromArray(SHORTS, sums, from + HALF));
    }
    for (int i = 0; i < Inputs.LINKS; i++) {
      ShortVector pairs = ShortVector.fromArray(SHORTS, rows, links[i] * HALF + column);
      high = high.add(pairs.lanewise(ASHR, Byte.SIZE));
      whole = whole.add(pairs);
    }
    ShortVector low =
        whole.sub(high.lanewise(LSHL, Byte.SIZE)).sub((short) (Inputs.MAX_ON * BytePairs.BIAS));
    IntVector weighed =
        high.max(ZERO)
            .min(ONE)
            .mul(low.max(ZERO).min(ONE))
            .add(ROUNDING)
            .lanewise(LSHR, Weights.PRODUCT_SHIFT)
            .mul(ShortVector.fromArray(SHORTS, outputs, at))
            .reinterpretAsInts();
    return weighed
        .lanewise(ASHR, Short.SIZE)
        .add(weighed.lanewise(LSHL, Short.SIZE).lanewise(ASHR, Short.SIZE))
        .reduceLanes(ADD);
  }

  private void readColumn(int from, int[] links, int column, short[] out, int at) {
    ShortVector high = ShortVector.fromArray(SHORTS, sums, from);
    ShortVector whole = ShortVector.fromArray(SHORTS, sums, from + HALF);
    for (int i = 0; i < Policy.LINKS; i++) {
      ShortVector pairs = ShortVector.fromArray(SHORTS, rows, links[i] * HALF + column);
      high = high.add(pairs.lanewise(ASHR, Byte.SIZE));
      whole = whole.add(pairs);
    }
    high.intoArray(out, at);
    whole
        .sub(high.lanewise(LSHL, Byte.SIZE))
        .sub((short) (Policy.MAX_ON * BytePairs.BIAS))
        .intoArray(out, at + HALF);
  }
}
