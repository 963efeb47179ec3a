package io.shobu.internal.eval;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel for JVMs with the Vector API. Each pass over the rows fills four vectors, which stay
 * in registers. No vector is passed to or returned from a method of ours: if the compiler did not
 * inline that call, the vector would be allocated.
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

  private final boolean paired;
  private final short[] rows;
  private final int width;
  private final short[] sums;
  private final short[] hidden;

  VectorKernel(Rows table, int slots) {
    paired = table.small;
    rows = paired ? table.paired.get() : table.weights;
    width = table.width;
    sums = new short[slots * width];
    hidden = new short[width];
  }

  /** The width of this processor's vectors, or 0 if they are too narrow to gain by. */
  static int usefulBits() {
    return SHORTS.vectorBitSize() >= MIN_BITS ? SHORTS.vectorBitSize() : 0;
  }

  @Override
  public void store(int slot, int[] inputs, int count) {
    for (int column = 0; column < width; column += 4 * STEP) {
      addRows(inputs, count, column, sums, slot * width + column);
    }
  }

  @Override
  public void read(int slot, int[] inputs, int count, short[] out, int at) {
    for (int column = 0; column < width; column += 4 * STEP) {
      addRows(inputs, count, column, out, at + column);
    }
    for (int i = 0; i < width; i += STEP) {
      ShortVector.fromArray(SHORTS, out, at + i)
          .add(ShortVector.fromArray(SHORTS, sums, slot * width + i))
          .intoArray(out, at + i);
    }
  }

  @Override
  public int total(int[] slots, int[] links, short[] outputs, int at) {
    for (int column = 0; column < width; column += 4 * STEP) {
      addRows(links, Inputs.LINKS, column, hidden, column);
    }
    addSlotsAndClamp(slots[0] * width, slots[1] * width, slots[2] * width, slots[3] * width);
    return weigh(outputs, at);
  }

  private void addRows(int[] inputs, int count, int column, short[] target, int at) {
    if (paired) {
      addPairedRows(inputs, count, column, target, at);
    } else {
      addPlainRows(inputs, count, column, target, at);
    }
  }

  private void addPairedRows(int[] inputs, int count, int column, short[] target, int at) {
    ShortVector left = ShortVector.zero(SHORTS);
    ShortVector leftHigh = left;
    ShortVector right = left;
    ShortVector rightHigh = left;
    for (int i = 0; i < count; i++) {
      int row = (inputs[i] * width + column) >> 1;
      ShortVector first = ShortVector.fromArray(SHORTS, rows, row);
      ShortVector second = ShortVector.fromArray(SHORTS, rows, row + STEP);
      left = left.add(first);
      leftHigh = leftHigh.add(first.lanewise(VectorOperators.ASHR, Byte.SIZE));
      right = right.add(second);
      rightHigh = rightHigh.add(second.lanewise(VectorOperators.ASHR, Byte.SIZE));
    }
    short biases = (short) (count * BytePairs.BIAS);
    leftHigh.intoArray(target, at);
    left.sub(leftHigh.lanewise(VectorOperators.LSHL, Byte.SIZE))
        .sub(biases)
        .intoArray(target, at + STEP);
    rightHigh.intoArray(target, at + 2 * STEP);
    right
        .sub(rightHigh.lanewise(VectorOperators.LSHL, Byte.SIZE))
        .sub(biases)
        .intoArray(target, at + 3 * STEP);
  }

  private void addPlainRows(int[] inputs, int count, int column, short[] target, int at) {
    ShortVector first = ShortVector.zero(SHORTS);
    ShortVector second = first;
    ShortVector third = first;
    ShortVector fourth = first;
    for (int i = 0; i < count; i++) {
      int row = inputs[i] * width + column;
      first = first.add(ShortVector.fromArray(SHORTS, rows, row));
      second = second.add(ShortVector.fromArray(SHORTS, rows, row + STEP));
      third = third.add(ShortVector.fromArray(SHORTS, rows, row + 2 * STEP));
      fourth = fourth.add(ShortVector.fromArray(SHORTS, rows, row + 3 * STEP));
    }
    first.intoArray(target, at);
    second.intoArray(target, at + STEP);
    third.intoArray(target, at + 2 * STEP);
    fourth.intoArray(target, at + 3 * STEP);
  }

  private void addSlotsAndClamp(int first, int second, int third, int fourth) {
    for (int i = 0; i < width; i += STEP) {
      ShortVector.fromArray(SHORTS, hidden, i)
          .add(ShortVector.fromArray(SHORTS, sums, first + i))
          .add(ShortVector.fromArray(SHORTS, sums, second + i))
          .add(ShortVector.fromArray(SHORTS, sums, third + i))
          .add(ShortVector.fromArray(SHORTS, sums, fourth + i))
          .max(ZERO)
          .min(ONE)
          .intoArray(hidden, i);
    }
  }

  private int weigh(short[] outputs, int at) {
    int half = width / 2;
    IntVector total = IntVector.zero(INTS);
    for (int i = 0; i < half; i += STEP) {
      IntVector pairs =
          ShortVector.fromArray(SHORTS, hidden, i)
              .mul(ShortVector.fromArray(SHORTS, hidden, half + i))
              .add(ROUNDING)
              .lanewise(VectorOperators.LSHR, Weights.PRODUCT_SHIFT)
              .mul(ShortVector.fromArray(SHORTS, outputs, at + i))
              .reinterpretAsInts();
      // Each int holds two shorts. Shifts widen them for less than a conversion costs.
      IntVector low = pairs.lanewise(VectorOperators.LSHL, Short.SIZE);
      total =
          total
              .add(low.lanewise(VectorOperators.ASHR, Short.SIZE))
              .add(pairs.lanewise(VectorOperators.ASHR, Short.SIZE));
    }
    return total.reduceLanes(VectorOperators.ADD);
  }
}
