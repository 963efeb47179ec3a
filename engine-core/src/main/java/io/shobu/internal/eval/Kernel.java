package io.shobu.internal.eval;

/**
 * The arithmetic on one table of {@link Rows}, with numbered slots for the sums of single boards.
 * Every kernel gives the same integers. One thread may use a kernel at a time.
 */
interface Kernel {
  /** Sets a slot to the sum of the rows of the first {@code count} inputs. */
  void store(int slot, int[] inputs, int count);

  /** Writes the sum of a slot and some more rows to {@code out}, from {@code at} on. */
  void read(int slot, int[] inputs, int count, short[] out, int at);

  /**
   * Sums four slots and the rows of {@link Inputs#LINKS} inputs, and weighs that as {@link Weights}
   * describes, by the output weights from {@code at} on.
   */
  int total(int[] slots, int[] links, short[] outputs, int at);
}
