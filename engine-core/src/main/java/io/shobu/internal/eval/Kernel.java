package io.shobu.internal.eval;

/**
 * The arithmetic on one {@link ColumnBlock}, with numbered slots for the sums of single boards.
 * Every kernel gives the same integers. One thread may use a kernel at a time.
 */
interface Kernel {
  /** Sets a slot to the sum of the rows of {@link Inputs#MAX_OF_BOARD} inputs. */
  void store(int slot, int[] inputs);

  /** Writes the sum of the rows of the first {@code count} inputs, which must be some. */
  void sum(int[] inputs, int count, short[] out);

  /**
   * Sums four slots and the rows of {@link Inputs#LINKS} inputs, and weighs that as {@link Weights}
   * describes, by the output weights from {@code at} on.
   */
  int total(int[] slots, int[] links, short[] outputs, int at);

  /** Makes one kind of kernel. */
  @FunctionalInterface
  interface Factory {
    Kernel create(ColumnBlock block, int slots);
  }
}
