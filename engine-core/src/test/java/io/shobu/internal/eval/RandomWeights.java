package io.shobu.internal.eval;

import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Networks that have learned nothing. */
final class RandomWeights {
  private RandomWeights() {}

  /** Row weights up to {@code largest} in size, so that a small value leaves sums unclamped. */
  static Weights of(int width, int largest, Random random) {
    // Small enough that scores seldom reach the evaluator's limit, which would hide an error.
    int largestOutput = 32;
    return new Weights(
        width,
        shorts(Inputs.COUNT * width, i -> random.nextInt(-largest, largest + 1)),
        shorts(Inputs.BUCKETS * width / 2, i -> random.nextInt(-largestOutput, largestOutput + 1)),
        random.ints(Inputs.BUCKETS, -Weights.MAX_BIAS, Weights.MAX_BIAS).toArray(),
        shorts(Policy.COUNT * Policy.WIDTH, i -> random.nextInt(-largest, largest + 1)),
        shorts(Effects.COUNT, i -> random.nextInt(-largest, largest + 1)));
  }

  /** Each column is at one of its limits in every row, so that sums are as large as can be. */
  static Weights extreme(int width, Random random) {
    int[] signs = random.ints(width, 0, 4).map(draw -> draw == 0 ? -1 : 1).toArray();
    return new Weights(
        width,
        shorts(Inputs.COUNT * width, i -> signs[i % width] * Weights.ONE),
        shorts(Inputs.BUCKETS * width / 2, i -> signs[random.nextInt(width)] * Weights.MAX_OUTPUT),
        new int[Inputs.BUCKETS],
        shorts(Policy.COUNT * Policy.WIDTH, i -> signs[i % Policy.WIDTH] * Weights.ONE),
        shorts(Effects.COUNT, i -> Weights.ONE));
  }

  private static short[] shorts(int count, IntUnaryOperator values) {
    short[] shorts = new short[count];
    for (int i = 0; i < count; i++) {
      shorts[i] = (short) values.applyAsInt(i);
    }
    return shorts;
  }
}
