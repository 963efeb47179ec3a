package io.shobu.internal.eval;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;

/** A table with a row of weights for each input. Immutable, and shared by all threads. */
final class Rows {
  final int width;
  final short[] weights;

  /** The weights as the portable kernel wants them, made once and only if it asks. */
  final Supplier<long[]> packed;

  Rows(int count, int width, short[] weights) {
    checkArgument(weights.length == count * width, "the count of weights does not match the width");
    checkArgument(
        largest(weights) <= Weights.ONE, "a weight is so large that a sum could overflow");
    this.width = width;
    this.weights = weights;
    packed = Suppliers.memoize(() -> PortableKernel.pack(weights));
  }

  static int largest(short[] weights) {
    int largest = 0;
    for (short weight : weights) {
      largest = Math.max(largest, Math.abs(weight));
    }
    return largest;
  }
}
