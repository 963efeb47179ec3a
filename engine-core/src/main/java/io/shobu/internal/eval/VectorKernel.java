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
 * The kernel for JVMs with the Vector API. It adds rows as {@link BytePairs}, up to four vectors of
 * each row in a pass, and keeps the sums in registers. No vector is passed to or returned from a
 * method of ours: if the compiler did not inline that call, the vector would be allocated.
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

  private static final short VALUE_BIASES = (short) (Inputs.MAX_ON * BytePairs.BIAS);

  /** A row has only two of the widest vectors. The JIT compiler drops the branch on this. */
  private static final boolean FOUR_IN_A_PASS = 4 * STEP <= HALF;

  private static final int PASS = Math.min(4 * STEP, HALF);

  private final short[] rows;

  /** For each slot, the sums of the high bytes, then the sums of the whole shorts. */
  private final short[] sums;

  /** The same for the links of the position in hand. */
  private final short[] linkSums = new short[WIDTH];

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
    for (int column = 0; column < HALF; column += PASS) {
      addRows(inputs, Inputs.MAX_OF_BOARD, column, sums, slot * WIDTH + column);
    }
  }

  @Override
  public void sum(int[] inputs, int count, short[] out) {
    for (int column = 0; column < HALF; column += PASS) {
      addRows(inputs, count, column, out, column);
    }
    short biases = (short) (count * BytePairs.BIAS);
    for (int column = 0; column < HALF; column += STEP) {
      ShortVector.fromArray(SHORTS, out, HALF + column)
          .sub(ShortVector.fromArray(SHORTS, out, column).lanewise(LSHL, Byte.SIZE))
          .sub(biases)
          .intoArray(out, HALF + column);
    }
  }

  @Override
  public int total(int[] slots, int[] links, short[] outputs, int at) {
    for (int column = 0; column < HALF; column += PASS) {
      addRows(links, Inputs.LINKS, column, linkSums, column);
    }
    return weigh(slots, outputs, at);
  }

  /** Writes the sums of some rows' high bytes, and {@link #HALF} on the sums of their shorts. */
  private void addRows(int[] inputs, int count, int column, short[] out, int at) {
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector firstHigh = zero;
    ShortVector firstWhole = zero;
    ShortVector secondHigh = zero;
    ShortVector secondWhole = zero;
    ShortVector thirdHigh = zero;
    ShortVector thirdWhole = zero;
    ShortVector fourthHigh = zero;
    ShortVector fourthWhole = zero;
    for (int i = 0; i < count; i++) {
      int row = inputs[i] * HALF + column;
      ShortVector first = ShortVector.fromArray(SHORTS, rows, row);
      ShortVector second = ShortVector.fromArray(SHORTS, rows, row + STEP);
      firstHigh = firstHigh.add(first.lanewise(ASHR, Byte.SIZE));
      firstWhole = firstWhole.add(first);
      secondHigh = secondHigh.add(second.lanewise(ASHR, Byte.SIZE));
      secondWhole = secondWhole.add(second);
      if (FOUR_IN_A_PASS) {
        ShortVector third = ShortVector.fromArray(SHORTS, rows, row + 2 * STEP);
        ShortVector fourth = ShortVector.fromArray(SHORTS, rows, row + 3 * STEP);
        thirdHigh = thirdHigh.add(third.lanewise(ASHR, Byte.SIZE));
        thirdWhole = thirdWhole.add(third);
        fourthHigh = fourthHigh.add(fourth.lanewise(ASHR, Byte.SIZE));
        fourthWhole = fourthWhole.add(fourth);
      }
    }
    firstHigh.intoArray(out, at);
    secondHigh.intoArray(out, at + STEP);
    firstWhole.intoArray(out, at + HALF);
    secondWhole.intoArray(out, at + HALF + STEP);
    if (FOUR_IN_A_PASS) {
      thirdHigh.intoArray(out, at + 2 * STEP);
      fourthHigh.intoArray(out, at + 3 * STEP);
      thirdWhole.intoArray(out, at + HALF + 2 * STEP);
      fourthWhole.intoArray(out, at + HALF + 3 * STEP);
    }
  }

  /** Adds the four boards' sums to the links', and takes them from there to the total. */
  private int weigh(int[] slots, short[] outputs, int at) {
    IntVector total = IntVector.zero(INTS);
    for (int column = 0; column < HALF; column += STEP) {
      ShortVector high = ShortVector.fromArray(SHORTS, linkSums, column);
      ShortVector whole = ShortVector.fromArray(SHORTS, linkSums, HALF + column);
      for (int board = 0; board < Bits.BOARDS; board++) {
        int from = slots[board] * WIDTH + column;
        high = high.add(ShortVector.fromArray(SHORTS, sums, from));
        whole = whole.add(ShortVector.fromArray(SHORTS, sums, from + HALF));
      }
      ShortVector low = whole.sub(high.lanewise(LSHL, Byte.SIZE)).sub(VALUE_BIASES);
      IntVector weighed =
          high.max(ZERO)
              .min(ONE)
              .mul(low.max(ZERO).min(ONE))
              .add(ROUNDING)
              .lanewise(LSHR, Weights.PRODUCT_SHIFT)
              .mul(ShortVector.fromArray(SHORTS, outputs, at + column))
              .reinterpretAsInts();
      total =
          total
              .add(weighed.lanewise(ASHR, Short.SIZE))
              .add(weighed.lanewise(LSHL, Short.SIZE).lanewise(ASHR, Short.SIZE));
    }
    return total.reduceLanes(ADD);
  }
}
