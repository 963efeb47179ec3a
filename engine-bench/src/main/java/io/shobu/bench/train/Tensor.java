package io.shobu.bench.train;

/** An array of weights, with the running means of its gradient that Adam keeps. */
final class Tensor {
  final float[] weights;
  final float[] means;
  final float[] squares;

  /** The largest size of a weight that its integer form can hold. */
  final float limit;

  Tensor(int size, float limit) {
    weights = new float[size];
    means = new float[size];
    squares = new float[size];
    this.limit = limit;
  }
}
