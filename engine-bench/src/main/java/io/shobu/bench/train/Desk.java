package io.shobu.bench.train;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Symmetry;
import io.shobu.internal.board.Turns;

/** One thread's pupils, and the gradient that they have gathered since the last step. */
final class Desk {
  /** The policy is linear and learns much sooner, so it sees only one sample in this many. */
  private static final int POLICY_ODDS = 6;

  final ValuePupil value;
  final PolicyPupil policy;

  /** One array for each of the model's tensors, in their order. */
  final float[][] gradients;

  private final Samples forValue = new Samples();
  private final Samples forPolicy = new Samples();

  Desk(Model model, FloatKernel kernel) {
    value = new ValuePupil(model, kernel);
    policy = new PolicyPupil(model, kernel);
    gradients =
        new float[][] {
          value.layer.gradient, value.outputGradient, value.biasGradient, policy.layer.gradient
        };
  }

  /** Studies a range of samples, in symmetries picked by the salt, and returns the value's loss. */
  double study(Samples samples, int from, int to, long salt) {
    forValue.clear();
    forPolicy.clear();
    for (int i = from; i < to; i++) {
      long chance = Hashing.mix(salt + i);
      int symmetry = (int) chance & (Symmetry.COUNT - 1);
      long mine = Symmetry.apply(symmetry, samples.mine(i));
      long theirs = Symmetry.apply(symmetry, samples.theirs(i));
      forValue.add(mine, theirs, samples.target(i), Turns.NONE);
      if (samples.turn(i) != Turns.NONE && (chance >>> Integer.SIZE) % POLICY_ODDS == 0) {
        int turn = Symmetry.applyToTurn(symmetry, samples.turn(i));
        forPolicy.add(mine, theirs, samples.target(i), turn);
      }
    }
    policy.study(forPolicy);
    return value.study(forValue);
  }
}
