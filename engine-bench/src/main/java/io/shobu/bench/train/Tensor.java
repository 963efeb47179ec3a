package io.shobu.bench.train;

/** An array of weights, with the running means of its gradient that Adam keeps. */
final class Tensor {
  final float[] weights;
  final float[] means;
  final float[] squares;

  final Habits habits;

  /**
   * How a tensor's weights move.
   *
   * @param limit the largest size of a weight that its integer form can hold
   * @param pace what the learning rate is multiplied by
   * @param decay the share of a weight that a step takes away, for each unit of the rate
   */
  record Habits(float limit, float pace, float decay) {}

  Tensor(int size, Habits habits) {
    weights = new float[size];
    means = new float[size];
    squares = new float[size];
    this.habits = habits;
  }
}
