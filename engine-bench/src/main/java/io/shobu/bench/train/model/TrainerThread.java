package io.shobu.bench.train.model;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Symmetries;
import io.shobu.internal.board.Turns;

/** One thread's heads, and the gradient that they have gathered since the last step. */
final class TrainerThread {
  /**
   * The policy learns much sooner, so beside the evaluation it sees only one sample in this many.
   */
  private static final int POLICY_ODDS = 6;

  final ValueHead value;
  final PolicyHead policy;

  /** One array for each of the model's tensors, in their order. */
  final float[][] gradients;

  private final Samples forValue = new Samples();
  private final Samples forPolicy = new Samples();

  private final boolean policyOnly;

  TrainerThread(Model model, FloatKernel kernel, boolean policyOnly) {
    this.policyOnly = policyOnly;
    value = new ValueHead(model, kernel);
    policy = new PolicyHead(model, kernel);
    gradients =
        new float[][] {
          value.layer.gradient,
          value.outputGradient,
          value.biasGradient,
          policy.layer.gradient,
          policy.effectGradient
        };
  }

  /**
   * Adds the gradient of some samples, in symmetries picked by the salt. Returns the value loss.
   */
  double accumulate(Samples samples, int from, int to, long salt) {
    forValue.clear();
    forPolicy.clear();
    for (int i = from; i < to; i++) {
      long chance = Hashing.mix(salt + i);
      int symmetry = (int) chance & (Symmetries.COUNT - 1);
      long mine = Symmetries.apply(symmetry, samples.mine(i));
      long theirs = Symmetries.apply(symmetry, samples.theirs(i));
      if (samples.hasTarget(i)) {
        forValue.add(mine, theirs, samples.target(i), Turns.NONE);
      }
      if (samples.hasTurn(i) && (policyOnly || (chance >>> Integer.SIZE) % POLICY_ODDS == 0)) {
        int turn = Symmetries.applyToTurn(symmetry, samples.turn(i));
        forPolicy.add(mine, theirs, samples.target(i), turn);
      }
    }
    policy.accumulate(forPolicy);
    return policyOnly ? value.loss(forValue) : value.accumulate(forValue);
  }
}
