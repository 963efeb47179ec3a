package io.shobu.bench.train.model;

/** An array of weights, with the running means of its gradient that Adam keeps. */
public final class Tensor {
  public final float[] weights;
  public final float[] means;
  public final float[] squares;

  final UpdateRule rule;

  /**
   * How a tensor's weights move.
   *
   * @param limit the largest size of a weight that its integer form can hold
   * @param rateScale what the learning rate is multiplied by
   * @param decay the share of a weight that a step takes away, for each unit of the rate
   */
  record UpdateRule(float limit, float rateScale, float decay) {}

  Tensor(int size, UpdateRule rule) {
    weights = new float[size];
    means = new float[size];
    squares = new float[size];
    this.rule = rule;
  }
}
