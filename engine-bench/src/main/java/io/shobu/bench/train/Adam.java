package io.shobu.bench.train;

/** The constants and the schedule of the AdamW optimiser. */
final class Adam {
  static final float MEAN_DECAY = 0.9f;
  static final float SQUARE_DECAY = 0.999f;

  /** Gradients are summed over a batch, so this damps the steps of inputs that are seldom on. */
  static final float EPSILON = 1e-3f;

  /** Added to every gradient, to keep unused weights clear of subnormal floats, which are slow. */
  static final float TINY = 1e-15f;

  private static final double WEIGHT_DECAY = 0.02;
  private static final double WARM_UP_SHARE = 0.02;

  /**
   * One step's size.
   *
   * @param rate the learning rate, corrected for the running means having started at zero
   * @param keep the share of each weight that decay leaves
   */
  record Step(float rate, float keep) {}

  private Adam() {}

  /** The rate rises briefly to its peak, then falls in a straight line to nothing. */
  static Step step(long index, long steps, double peakRate) {
    double done = (index + 0.5) / steps;
    double rate = peakRate * Math.min(done / WARM_UP_SHARE, 1 - done);
    double correction =
        Math.sqrt(1 - Math.pow(SQUARE_DECAY, index + 1.0))
            / (1 - Math.pow(MEAN_DECAY, index + 1.0));
    return new Step((float) (rate * correction), (float) (1 - rate * WEIGHT_DECAY));
  }
}
