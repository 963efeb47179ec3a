package io.shobu.bench.train.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes steps of gradient descent. A batch is cut into one fixed share for each thread, so that a
 * run repeats with the same count of threads.
 */
public final class Optimiser {
  public static final int BATCH = 4096;

  /** The widest vector's floats; every tensor's size is a multiple of it. */
  private static final int BLOCK = 16;

  private final Model model;
  private final int firstTensor;
  private final FloatKernel kernel = FloatKernel.create();
  private final List<TrainerThread> workers;

  /** With {@code policyOnly}, the evaluation stays exactly as it is. */
  public Optimiser(Model model, int threads, boolean policyOnly) {
    this.model = model;
    firstTensor = policyOnly ? model.tensors().indexOf(model.policy) : 0;
    workers =
        IntStream.range(0, threads)
            .mapToObj(i -> new TrainerThread(model, kernel, policyOnly))
            .toList();
  }

  /**
   * Learns from a range of samples, in symmetries picked by the salt, and returns its total loss.
   */
  public double learn(Samples samples, int from, int to, long salt, Adam.Step step) {
    double loss =
        threads()
            .mapToDouble(
                i ->
                    workers
                        .get(i)
                        .accumulate(samples, cut(from, to, i), cut(from, to, i + 1), salt))
            .sum();
    threads().forEach(thread -> applyShare(thread, step));
    return loss;
  }

  /** The evaluation's mean squared error, over the samples that have a target. */
  public double meanLoss(Samples samples) {
    Samples withTargets = samples.filtered(samples::hasTarget);
    return workers.get(0).value.loss(withTargets) / Math.max(withTargets.size(), 1);
  }

  /** The policy's mean cross-entropy, over the samples that have a turn. */
  public double meanPolicyLoss(Samples samples) {
    Samples withTurns = samples.filtered(samples::hasTurn);
    return workers.get(0).policy.loss(withTurns) / Math.max(withTurns.size(), 1);
  }

  /** Adds up all threads' gradients for one thread's share of the weights, and steps them. */
  private void applyShare(int thread, Adam.Step step) {
    List<Tensor> tensors = model.tensors();
    for (int which = firstTensor; which < tensors.size(); which++) {
      int blocks = tensors.get(which).weights.length / BLOCK;
      int from = cut(0, blocks, thread) * BLOCK;
      int to = cut(0, blocks, thread + 1) * BLOCK;
      float[] total = workers.get(0).gradients[which];
      for (TrainerThread other : workers.subList(1, workers.size())) {
        move(other.gradients[which], total, from, to);
      }
      kernel.step(tensors.get(which), total, from, to, step);
    }
  }

  private static void move(float[] part, float[] total, int from, int to) {
    for (int i = from; i < to; i++) {
      total[i] += part[i];
      part[i] = 0;
    }
  }

  private int cut(int from, int to, int thread) {
    return from + (int) ((long) (to - from) * thread / workers.size());
  }

  private IntStream threads() {
    return IntStream.range(0, workers.size()).parallel();
  }
}
