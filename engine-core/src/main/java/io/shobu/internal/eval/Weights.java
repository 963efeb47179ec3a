package io.shobu.internal.eval;

import static com.google.common.base.Preconditions.checkArgument;
import static io.shobu.BadInputException.checkInput;

import java.util.stream.IntStream;

/**
 * A network in integers. Immutable, and shared by every thread that uses it.
 *
 * <p>The rows of the inputs that are on add up to {@code width} sums. Each sum is clamped to 0..1,
 * each of the first half is multiplied by its partner in the second, and the products are weighed
 * by one bucket's output weights.
 *
 * <p>Nothing can overflow, because the constructor refuses weights beyond the limits below: {@link
 * Inputs#MAX_ON} × {@link #ONE} fits a short, as does a product × {@link #MAX_OUTPUT}, and {@link
 * #MAX_WIDTH} / 2 of those and a bias fit an int.
 */
public final class Weights {
  /** What 1.0 is in a row, and also the largest size of a row's weight. */
  public static final int ONE = 255;

  /** The vector kernel serves only if no weight of a row is larger than this. */
  public static final int MAX_SMALL = Byte.MAX_VALUE;

  /** What 1.0 is in an output weight. */
  public static final int OUTPUT_ONE = 32;

  public static final int MAX_OUTPUT = 127;

  /** The product of two clamped sums is shifted down by this, to fit a byte again. */
  public static final int PRODUCT_SHIFT = 8;

  /** What 1.0 is in the weighed total, and in a bias. */
  public static final int TOTAL_ONE = (ONE * ONE * OUTPUT_ONE) >> PRODUCT_SHIFT;

  public static final int MAX_BIAS = 16 * TOTAL_ONE;

  /** Widths are multiples of this, the width of a {@link ColumnBlock}. */
  public static final int WIDTH_STEP = 128;

  public static final int MAX_WIDTH = 1024;

  final Rows rows;
  final short[] outputs;
  final int[] biases;
  final Rows policy;
  final short[] effects;
  private final boolean hasPolicyLinks;

  /**
   * Takes over the arrays: a row for each input, weights and a bias for each bucket, the rows of
   * the {@link Policy}, and a weight for each of its {@link Effects}.
   */
  public Weights(
      int width, short[] rows, short[] outputs, int[] biases, short[] policy, short[] effects) {
    checkWidth(width);
    checkArgument(
        outputs.length == Inputs.BUCKETS * width / 2 && biases.length == Inputs.BUCKETS,
        "the count of output weights does not match the width");
    checkArgument(Rows.areWithin(outputs, MAX_OUTPUT), "an output weight is too large");
    for (int bias : biases) {
      checkArgument(bias >= -MAX_BIAS && bias <= MAX_BIAS, "an output bias is too large");
    }
    this.rows = new Rows(Inputs.COUNT, Inputs.PER_BOARD, width, rows);
    this.outputs = outputs;
    this.biases = biases;
    this.policy = new Rows(Policy.COUNT, Policy.PER_HOME, Policy.WIDTH, policy);
    checkArgument(effects.length == Effects.COUNT, "the count of effects is wrong");
    checkArgument(Rows.areWithin(effects, ONE), "the weight of an effect is too large");
    this.effects = effects;
    hasPolicyLinks =
        IntStream.range(0, Policy.COUNT)
            .anyMatch(row -> Policy.isLink(row) && !this.policy.isZero(row));
  }

  public static void checkWidth(int width) {
    checkInput(
        width >= WIDTH_STEP && width <= MAX_WIDTH && width % WIDTH_STEP == 0,
        "a network's width is a multiple of %s up to %s, not %s",
        WIDTH_STEP,
        MAX_WIDTH,
        width);
  }

  /** Whether the rows fit {@link BytePairs}, as those of every network that we train do. */
  boolean isSmall() {
    return rows.small && policy.small;
  }

  /** Whether any row of the {@link Policy}'s links has a weight. */
  public boolean hasPolicyLinks() {
    return hasPolicyLinks;
  }

  public int width() {
    return rows.width;
  }

  public int row(int index) {
    return rows.weights[index];
  }

  public int output(int index) {
    return outputs[index];
  }

  public int bias(int bucket) {
    return biases[bucket];
  }

  public int policy(int index) {
    return policy.weights[index];
  }

  public int effect(int index) {
    return effects[index];
  }
}
