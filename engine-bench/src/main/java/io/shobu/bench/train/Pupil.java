package io.shobu.bench.train;

import io.shobu.internal.board.Survey;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Inputs;

/** Runs a model forwards and backwards for one thread, and adds up that thread's gradient. */
final class Pupil {
  /** One array for each of the model's tensors, in their order. */
  final float[][] gradients;

  private final Model model;
  private final FloatKernel kernel;
  private final Survey position = new Survey(new ThreatCache());
  private final int[] inputs = new int[Inputs.MAX_ON];
  private final float[] sums;
  private final float[] bySums;
  private final PolicyPupil policy;
  private int inputCount;
  private int bucket;

  Pupil(Model model, FloatKernel kernel) {
    this.model = model;
    this.kernel = kernel;
    sums = new float[model.width];
    bySums = new float[model.width];
    policy = new PolicyPupil(model.policy.weights, kernel);
    gradients =
        model.tensors().stream()
            .map(tensor -> new float[tensor.weights.length])
            .toArray(float[][]::new);
  }

  /** The log of the mover's odds. */
  float predict(long mine, long theirs) {
    position.set(mine, theirs);
    inputCount = Inputs.all(position, inputs);
    bucket = Inputs.bucket(position);
    kernel.gather(model.rows.weights, inputs, inputCount, sums);
    return kernel.weigh(sums, model.outputs.weights, outputsAt()) + model.biases.weights[bucket];
  }

  /** The squared error of the predicted share of the points. */
  double loss(long mine, long theirs, float target) {
    double miss = sigmoid(predict(mine, theirs)) - target;
    return miss * miss;
  }

  /** Like {@link #loss}, and adds the loss's gradient to {@link #gradients}. */
  double study(long mine, long theirs, float target) {
    double share = sigmoid(predict(mine, theirs));
    double miss = share - target;
    float error = (float) (2 * miss * share * (1 - share));
    kernel.unweigh(sums, model.outputs.weights, outputsAt(), error, bySums, gradients[1]);
    kernel.scatter(bySums, inputs, inputCount, gradients[0]);
    gradients[2][bucket] += error;
    return miss * miss;
  }

  /** The cross-entropy of the policy's odds for the turn that the search chose. */
  double policyLoss(long mine, long theirs, int turn) {
    position.set(mine, theirs);
    return policy.loss(position, turn);
  }

  /** Adds the gradient of {@link #policyLoss} to {@link #gradients}. */
  void studyPolicy(long mine, long theirs, int turn) {
    position.set(mine, theirs);
    policy.study(position, turn, gradients[3]);
  }

  static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  private int outputsAt() {
    return bucket * model.width / 2;
  }
}
