package io.shobu.bench.train.model;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's inner loops on the Vector API. */
final class VectorFloatKernel implements FloatKernel {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > FloatVector.SPECIES_512.length()
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final int STEP = FLOATS.length();

  @Override
  public void addRows(
      float[] rows, int width, int[] chosen, int from, int to, float[] targets, int target) {
    for (int column = 0; column < width; column += 4 * STEP) {
      int at = target * width + column;
      FloatVector first = FloatVector.fromArray(FLOATS, targets, at);
      FloatVector second = FloatVector.fromArray(FLOATS, targets, at + STEP);
      FloatVector third = FloatVector.fromArray(FLOATS, targets, at + 2 * STEP);
      FloatVector fourth = FloatVector.fromArray(FLOATS, targets, at + 3 * STEP);
      for (int i = from; i < to; i++) {
        int row = chosen[i] * width + column;
        first = first.add(FloatVector.fromArray(FLOATS, rows, row));
        second = second.add(FloatVector.fromArray(FLOATS, rows, row + STEP));
        third = third.add(FloatVector.fromArray(FLOATS, rows, row + 2 * STEP));
        fourth = fourth.add(FloatVector.fromArray(FLOATS, rows, row + 3 * STEP));
      }
      first.intoArray(targets, at);
      second.intoArray(targets, at + STEP);
      third.intoArray(targets, at + 2 * STEP);
      fourth.intoArray(targets, at + 3 * STEP);
    }
  }

  @Override
  public float output(float[] sums, float[] weights, int at) {
    int half = sums.length / 2;
    FloatVector total = FloatVector.zero(FLOATS);
    for (int i = 0; i < half; i += STEP) {
      FloatVector left = FloatVector.fromArray(FLOATS, sums, i).max(0).min(1);
      FloatVector right = FloatVector.fromArray(FLOATS, sums, half + i).max(0).min(1);
      total = total.add(left.mul(right).mul(FloatVector.fromArray(FLOATS, weights, at + i)));
    }
    return total.reduceLanes(VectorOperators.ADD);
  }

  @Override
  public void outputGradient(
      float[] sums, float[] weights, int at, float error, float[] byWeights) {
    int half = sums.length / 2;
    for (int i = 0; i < half; i += STEP) {
      FloatVector rawLeft = FloatVector.fromArray(FLOATS, sums, i);
      FloatVector rawRight = FloatVector.fromArray(FLOATS, sums, half + i);
      FloatVector left = rawLeft.max(0).min(1);
      FloatVector right = rawRight.max(0).min(1);
      FloatVector pull = FloatVector.fromArray(FLOATS, weights, at + i).mul(error);
      FloatVector zero = FloatVector.zero(FLOATS);
      zero.blend(pull.mul(right), left.eq(rawLeft)).intoArray(sums, i);
      zero.blend(pull.mul(left), right.eq(rawRight)).intoArray(sums, half + i);
      FloatVector.fromArray(FLOATS, byWeights, at + i)
          .add(left.mul(right).mul(error))
          .intoArray(byWeights, at + i);
    }
  }

  @Override
  public void step(Tensor tensor, float[] gradient, int from, int to, Adam.Step step) {
    updateMoments(tensor, gradient, from, to);
    float keep = 1 - step.rate() * tensor.rule.decay();
    float rate = step.rate() * step.correction() * tensor.rule.rateScale();
    float limit = tensor.rule.limit();
    for (int i = from; i < to; i += STEP) {
      FloatVector spread = FloatVector.fromArray(FLOATS, tensor.squares, i).sqrt();
      FloatVector change = FloatVector.fromArray(FLOATS, tensor.means, i).mul(rate);
      FloatVector.fromArray(FLOATS, tensor.weights, i)
          .mul(keep)
          .sub(change.div(spread.add(Adam.EPSILON)))
          .max(-limit)
          .min(limit)
          .intoArray(tensor.weights, i);
    }
  }

  private static void updateMoments(Tensor tensor, float[] gradient, int from, int to) {
    for (int i = from; i < to; i += STEP) {
      FloatVector slope = FloatVector.fromArray(FLOATS, gradient, i).add(Adam.TINY);
      FloatVector.zero(FLOATS).intoArray(gradient, i);
      FloatVector.fromArray(FLOATS, tensor.means, i)
          .mul(Adam.MEAN_DECAY)
          .add(slope.mul(1 - Adam.MEAN_DECAY))
          .intoArray(tensor.means, i);
      FloatVector.fromArray(FLOATS, tensor.squares, i)
          .mul(Adam.SQUARE_DECAY)
          .add(slope.mul(slope).mul(1 - Adam.SQUARE_DECAY))
          .intoArray(tensor.squares, i);
    }
  }
}
