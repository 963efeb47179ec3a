package io.shobu.bench.train.model;

import io.shobu.internal.board.Bits;
import java.util.Arrays;

/**
 * A table of rows at work on many positions at once, for one thread. Each line of {@link #sums} is
 * the sum of the rows of some boards' inputs.
 *
 * <p>A whole table is too large for a core's cache, so the work is ordered to reuse what is there:
 * forwards by board, and backwards by input, which also writes each row of the gradient only once.
 */
final class Layer {
  /** Half a megabyte, which leaves room in the cache for the rows in use. */
  private static final int SUM_FLOATS = 1 << 17;

  /** Before {@link #backward}, the caller replaces each sum by the loss's slope along it. */
  final float[] sums = new float[SUM_FLOATS];

  final float[] gradient;
  final int width;

  private final float[] rows;
  private final FloatKernel kernel;
  private final Entries[] byBoard = new Entries[Bits.BOARDS];

  /** For each input in turn, the lines that it is on in. */
  private final int[] linesByInput;

  private final int[] inputEnds;

  /** One board's lists of inputs, end to end, each with the line that it adds to. */
  private static final class Entries {
    final int[] inputs;
    final int[] starts;
    final int[] lines;
    int count;

    Entries(int capacity, int maxOn) {
      inputs = new int[capacity * maxOn];
      starts = new int[capacity + 1];
      lines = new int[capacity];
    }
  }

  /** A layer in which a board turns on at most {@code maxOn} inputs. */
  Layer(float[] rows, int width, int maxOn, FloatKernel kernel) {
    this.rows = rows;
    this.width = width;
    this.kernel = kernel;
    gradient = new float[rows.length];
    Arrays.setAll(byBoard, board -> new Entries(lines(), maxOn));
    linesByInput = new int[Bits.BOARDS * lines() * maxOn];
    inputEnds = new int[rows.length / width + 1];
  }

  /** How many lines there is room for. */
  int lines() {
    return SUM_FLOATS / width;
  }

  void clear() {
    for (Entries entries : byBoard) {
      entries.count = 0;
    }
  }

  /** Turns on the first {@code count} inputs in a line. A board may do so once for each line. */
  void add(int line, int board, int[] inputs, int count) {
    Entries entries = byBoard[board];
    int start = entries.starts[entries.count];
    System.arraycopy(inputs, 0, entries.inputs, start, count);
    entries.lines[entries.count++] = line;
    entries.starts[entries.count] = start + count;
  }

  /** Fills {@link #sums}. */
  void forward() {
    Arrays.fill(sums, 0);
    for (Entries entries : byBoard) {
      int[] starts = entries.starts;
      for (int i = 0; i < entries.count; i++) {
        kernel.addRows(
            rows, width, entries.inputs, starts[i], starts[i + 1], sums, entries.lines[i]);
      }
    }
  }

  /** Adds each line's slopes to the {@link #gradient} of the rows that made it. */
  void backward() {
    sortByInput();
    int start = 0;
    for (int input = 0; input < inputEnds.length - 1; input++) {
      if (inputEnds[input] > start) {
        kernel.addRows(sums, width, linesByInput, start, inputEnds[input], gradient, input);
        start = inputEnds[input];
      }
    }
  }

  /** A counting sort, in which each input's start is moved on until it is that input's end. */
  private void sortByInput() {
    Arrays.fill(inputEnds, 0);
    for (Entries entries : byBoard) {
      for (int at = 0; at < entries.starts[entries.count]; at++) {
        inputEnds[entries.inputs[at] + 1]++;
      }
    }
    for (int input = 1; input < inputEnds.length; input++) {
      inputEnds[input] += inputEnds[input - 1];
    }
    for (Entries entries : byBoard) {
      for (int i = 0; i < entries.count; i++) {
        for (int at = entries.starts[i]; at < entries.starts[i + 1]; at++) {
          linesByInput[inputEnds[entries.inputs[at]]++] = entries.lines[i];
        }
      }
    }
  }
}
