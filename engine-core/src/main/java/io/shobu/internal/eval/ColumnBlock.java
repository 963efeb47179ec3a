package io.shobu.internal.eval;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * 64 columns from the first half of every row, and their partners from the second half. Kernels
 * work on blocks, so that the compiler knows the length of every loop. Immutable.
 */
final class ColumnBlock {
  static final int WIDTH = Weights.WIDTH_STEP;
  static final int HALF = WIDTH / 2;

  /** The rows as the portable kernel wants them, made once and only if it asks. */
  final Supplier<long[][]> packed = Suppliers.memoize(() -> PortableKernel.pack(this));

  /** The rows as {@link BytePairs}, likewise made on demand. */
  final Supplier<short[]> paired = Suppliers.memoize(() -> BytePairs.pack(this));

  private final Rows rows;
  private final int firstColumn;

  ColumnBlock(Rows rows, int index) {
    this.rows = rows;
    firstColumn = index * HALF;
  }

  int rowCount() {
    return rows.weights.length / rows.width;
  }

  /** Copies a row's {@link #WIDTH} weights. */
  void copyRow(int row, short[] out) {
    if (Inputs.isBlank(row % rows.perBoard)) {
      Arrays.fill(out, (short) 0);
      return;
    }
    int start = row * rows.width + firstColumn;
    System.arraycopy(rows.weights, start, out, 0, HALF);
    System.arraycopy(rows.weights, start + rows.width / 2, out, HALF, HALF);
  }
}
