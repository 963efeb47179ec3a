package io.shobu.bench.train.model;

/** The constants and the schedule of the AdamW optimiser. */
public final class Adam {
  static final float MEAN_DECAY = 0.9f;
  static final float SQUARE_DECAY = 0.999f;

  /** Gradients are summed over a batch, so this damps the steps of inputs that are seldom on. */
  static final float EPSILON = 1e-3f;

  /** Added to every gradient, to keep unused weights clear of subnormal floats, which are slow. */
  static final float TINY = 1e-15f;

  private static final double WARM_UP_SHARE = 0.02;

  /** A position's hundred rows move together, so early full steps can clamp a unit for good. */
  private static final double MIN_WARM_UP_STEPS = 100;

  /**
   * One step's size.
   *
   * @param rate the learning rate
   * @param correction makes up for the running means having started at zero
   */
  public record Step(float rate, float correction) {}

  private Adam() {}

  /** The rate rises briefly to its peak, then falls in a straight line to nothing. */
  public static Step step(long index, long steps, double peakRate) {
    double done = (index + 0.5) / steps;
    double warmUp = (index + 0.5) / Math.max(WARM_UP_SHARE * steps, MIN_WARM_UP_STEPS);
    double rate = peakRate * Math.min(warmUp, 1 - done);
    double correction =
        Math.sqrt(1 - Math.pow(SQUARE_DECAY, index + 1.0))
            / (1 - Math.pow(MEAN_DECAY, index + 1.0));
    return new Step((float) rate, (float) correction);
  }
}
