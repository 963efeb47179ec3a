package io.shobu.internal.eval;

/**
 * A network's arithmetic, as {@link Weights} describes it, with numbered slots for the sums of
 * single boards. Every kernel gives the same integers. One thread may use a kernel at a time.
 */
interface Kernel {
  /** Sets a slot to the sum of the rows of the first {@code count} inputs. */
  void store(int slot, int[] inputs, int count);

  /**
   * The weighed total, before the bias, of four slots and the rows of {@link Inputs#LINKS} inputs.
   */
  int total(int[] slots, int[] links, int bucket);
}
