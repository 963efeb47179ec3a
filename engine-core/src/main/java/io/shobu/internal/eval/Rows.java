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

  /** Whether no weight is beyond {@link Weights#MAX_SMALL}. */
  final boolean small;

  /** Small weights as {@link BytePairs} for this JVM's vectors, likewise made on demand. */
  final Supplier<short[]> paired;

  Rows(int count, int width, short[] weights) {
    checkArgument(weights.length == count * width, "the count of weights does not match the width");
    int largest = largest(weights);
    checkArgument(largest <= Weights.ONE, "a weight is so large that a sum could overflow");
    this.width = width;
    this.weights = weights;
    packed = Suppliers.memoize(() -> PortableKernel.pack(weights));
    small = largest <= Weights.MAX_SMALL;
    paired = Suppliers.memoize(() -> BytePairs.pack(weights, Kernels.lanes()));
  }

  static int largest(short[] weights) {
    int largest = 0;
    for (short weight : weights) {
      largest = Math.max(largest, Math.abs(weight));
    }
    return largest;
  }
}
