package io.shobu.bench.train.model;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.eval.Effects;
import io.shobu.internal.eval.Inputs;
import io.shobu.internal.eval.Policy;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.eval.Weights;
import java.util.Arrays;
import java.util.Random;

/** The network of {@link Weights} in floats. Its output is the log of the mover's odds. */
public final class Model {
  /** Without a strong decay, the rows grow until most sums are clamped and learn no more. */
  private static final Tensor.UpdateRule ROWS =
      new Tensor.UpdateRule((float) Weights.MAX_SMALL / Weights.ONE, 2 / 3f, 0.2f);

  private static final Tensor.UpdateRule OUTPUTS =
      new Tensor.UpdateRule((float) Weights.MAX_OUTPUT / Weights.OUTPUT_ONE, 2, 0.01f);
  private static final Tensor.UpdateRule BIASES =
      new Tensor.UpdateRule((float) Weights.MAX_BIAS / Weights.TOTAL_ONE, 2, 0);
  private static final Tensor.UpdateRule POLICY =
      new Tensor.UpdateRule((float) Weights.MAX_SMALL / RatedSlides.ONE, 2, 0.01f);
  private static final Tensor.UpdateRule EFFECTS =
      new Tensor.UpdateRule((float) Weights.ONE / RatedSlides.ONE, 8, 0.01f);

  private static final double ROW_SPREAD = 0.006;

  /** Outputs that start much smaller drive the rows to make up for them, into the clamps. */
  private static final float FIRST_OUTPUT = 1.25f;

  /** Starts the sums inside 0..1, where they have a gradient, and near the bend at 0. */
  private static final double FIRST_SUM = 0.15;

  public final int width;
  public final Tensor rows;
  final Tensor outputs;
  final Tensor biases;
  public final Tensor policy;
  public final Tensor effects;

  public Model(int width) {
    Weights.checkWidth(width);
    this.width = width;
    rows = new Tensor(Inputs.COUNT * width, ROWS);
    outputs = new Tensor(Inputs.BUCKETS * width / 2, OUTPUTS);
    biases = new Tensor(Inputs.BUCKETS, BIASES);
    policy = new Tensor(Policy.COUNT * Policy.WIDTH, POLICY);
    effects = new Tensor(Effects.COUNT, EFFECTS);
  }

  public static Model random(int width, long seed) {
    Model model = new Model(width);
    Random random = new Random(seed);
    for (int i = 0; i < model.rows.weights.length; i++) {
      model.rows.weights[i] =
          (float) (FIRST_SUM / Inputs.MAX_ON + ROW_SPREAD * random.nextGaussian());
    }
    // All buckets start alike, so that a hidden unit comes to mean the same in each.
    float[] outputs = model.outputs.weights;
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = i % 2 == 0 ? FIRST_OUTPUT : -FIRST_OUTPUT;
    }
    return model;
  }

  public static Model from(Weights weights) {
    Model model = new Model(weights.width());
    for (int i = 0; i < model.rows.weights.length; i++) {
      model.rows.weights[i] = (float) weights.row(i) / Weights.ONE;
    }
    for (int i = 0; i < model.outputs.weights.length; i++) {
      model.outputs.weights[i] = (float) weights.output(i) / Weights.OUTPUT_ONE;
    }
    for (int i = 0; i < Inputs.BUCKETS; i++) {
      model.biases.weights[i] = (float) weights.bias(i) / Weights.TOTAL_ONE;
    }
    for (int i = 0; i < model.policy.weights.length; i++) {
      model.policy.weights[i] = (float) weights.policy(i) / RatedSlides.ONE;
    }
    for (int i = 0; i < Effects.COUNT; i++) {
      model.effects.weights[i] = (float) weights.effect(i) / RatedSlides.ONE;
    }
    return model;
  }

  /** Whether the policy has learned its links, and so goes on with them. */
  boolean hasPolicyLinks() {
    return quantise().hasPolicyLinks();
  }

  /** Takes the links out of the policy, which makes it faster once it has learned to do without. */
  public void dropPolicyLinks() {
    for (int row = 0; row < Policy.COUNT; row++) {
      if (Policy.isLink(row)) {
        Arrays.fill(policy.weights, row * Policy.WIDTH, (row + 1) * Policy.WIDTH, 0);
      }
    }
  }

  /** The share of the points that an output stands for. */
  public static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  public ImmutableList<Tensor> tensors() {
    return ImmutableList.of(rows, outputs, biases, policy, effects);
  }

  /** Rounds to integers. Training keeps every weight within its limit, so none is cut off. */
  public Weights quantise() {
    int[] wholeBiases = new int[Inputs.BUCKETS];
    for (int i = 0; i < wholeBiases.length; i++) {
      wholeBiases[i] = Math.round(biases.weights[i] * Weights.TOTAL_ONE);
    }
    return new Weights(
        width,
        round(rows, Weights.ONE),
        round(outputs, Weights.OUTPUT_ONE),
        wholeBiases,
        round(policy, RatedSlides.ONE),
        round(effects, RatedSlides.ONE));
  }

  private static short[] round(Tensor tensor, int one) {
    short[] whole = new short[tensor.weights.length];
    for (int i = 0; i < whole.length; i++) {
      whole[i] = (short) Math.round(tensor.weights[i] * one);
    }
    return whole;
  }
}
