package io.shobu.bench.train.model;

/** The trainer's inner loops, over flat arrays of rows whose width is a multiple of 128. */
interface FloatKernel {
  /** Adds the rows that are chosen at places {@code from} up to {@code to} to a row of targets. */
  void addRows(
      float[] rows, int width, int[] chosen, int from, int to, float[] targets, int target);

  /** The weighted total of the products of the clamped sums, with weights from {@code at} on. */
  float output(float[] sums, float[] weights, int at);

  /**
   * The derivative of {@link #output}, times {@code error}: by the sums in their place, and by the
   * weights added to {@code byWeights} from {@code at} on.
   */
  void outputGradient(float[] sums, float[] weights, int at, float error, float[] byWeights);

  /** Takes one AdamW step on a range of weights, and clears their gradient. */
  void step(Tensor tensor, float[] gradient, int from, int to, Adam.Step step);

  /** The kernel that uses the Vector API, which is compiled apart from this class. */
  static FloatKernel create() {
    try {
      return Class.forName("io.shobu.bench.train.model.VectorFloatKernel")
          .asSubclass(FloatKernel.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new IllegalStateException(
          "training needs the Vector API: start Java with --add-modules jdk.incubator.vector", e);
    }
  }
}
