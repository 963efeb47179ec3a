package io.shobu.bench.train;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Symmetry;
import io.shobu.internal.board.Turns;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Takes steps of gradient descent. A batch is cut into one fixed share for each thread, so that a
 * run repeats with the same count of threads.
 */
final class Optimiser {
  static final int BATCH = 4096;

  /** The widest vector's floats; every tensor's size is a multiple of it. */
  private static final int BLOCK = 16;

  /** The policy is linear and learns much sooner, so it sees only one sample in this many. */
  private static final int POLICY_ODDS = 3;

  private final Model model;
  private final FloatKernel kernel = FloatKernel.create();
  private final List<Pupil> pupils;

  Optimiser(Model model, int threads) {
    this.model = model;
    pupils = IntStream.range(0, threads).mapToObj(i -> new Pupil(model, kernel)).toList();
  }

  /**
   * Learns from a range of samples, in symmetries picked by the salt, and returns its total loss.
   */
  double learn(Samples samples, int from, int to, long salt, Adam.Step step) {
    double loss =
        sumOverThreads(
            thread -> {
              double sum = 0;
              for (int i = cut(from, to, thread); i < cut(from, to, thread + 1); i++) {
                sum += study(pupils.get(thread), samples, i, Hashing.mix(salt + i));
              }
              return sum;
            });
    IntStream.range(0, pupils.size()).parallel().forEach(thread -> applyShare(thread, step));
    return loss;
  }

  double meanLoss(Samples samples) {
    double total =
        sumOverThreads(
            thread -> {
              double sum = 0;
              for (int i = thread; i < samples.size(); i += pupils.size()) {
                sum +=
                    pupils.get(thread).loss(samples.mine(i), samples.theirs(i), samples.target(i));
              }
              return sum;
            });
    return total / samples.size();
  }

  /** The policy's mean cross-entropy, over the samples that have a turn. */
  double meanPolicyLoss(Samples samples) {
    return IntStream.range(0, samples.size())
        .filter(i -> samples.turn(i) != Turns.NONE)
        .mapToDouble(
            i -> pupils.get(0).policyLoss(samples.mine(i), samples.theirs(i), samples.turn(i)))
        .average()
        .orElse(0);
  }

  private static double study(Pupil pupil, Samples samples, int index, long chance) {
    int symmetry = (int) chance & (Symmetry.COUNT - 1);
    long mine = Symmetry.apply(symmetry, samples.mine(index));
    long theirs = Symmetry.apply(symmetry, samples.theirs(index));
    int turn = samples.turn(index);
    if (turn != Turns.NONE && (chance >>> Integer.SIZE) % POLICY_ODDS == 0) {
      pupil.studyPolicy(mine, theirs, Symmetry.applyToTurn(symmetry, turn));
    }
    return pupil.study(mine, theirs, samples.target(index));
  }

  /** Adds up all threads' gradients for one thread's share of the weights, and steps them. */
  private void applyShare(int thread, Adam.Step step) {
    List<Tensor> tensors = model.tensors();
    for (int which = 0; which < tensors.size(); which++) {
      int blocks = tensors.get(which).weights.length / BLOCK;
      int from = cut(0, blocks, thread) * BLOCK;
      int to = cut(0, blocks, thread + 1) * BLOCK;
      float[] total = pupils.get(0).gradients[which];
      for (Pupil other : pupils.subList(1, pupils.size())) {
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
    return from + (int) ((long) (to - from) * thread / pupils.size());
  }

  private double sumOverThreads(IntToDoubleFunction share) {
    return IntStream.range(0, pupils.size()).parallel().mapToDouble(share).sum();
  }
}
