package io.shobu.bench.train.model;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Policy;
import java.util.Arrays;

/**
 * Learns the policy, from samples that have a turn. Its loss is the cross-entropy of a softmax over
 * turns, each rated by the sum of its two slides.
 */
final class PolicyHead extends Head {
  private final int[] inputs = new int[Policy.MAX_ON];
  private final int[] turns = new int[Turns.MAX_PER_POSITION];
  private final double[] odds = new double[Turns.MAX_PER_POSITION];

  PolicyHead(Model model, FloatKernel kernel) {
    super(new Layer(model.policy.weights, Policy.WIDTH, Policy.MAX_ON, kernel), Bits.BOARDS);
  }

  @Override
  void setInputs(BoardState position, int place) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      layer.add(place * Bits.BOARDS + board, board, inputs, Policy.all(position, board, inputs));
    }
  }

  @Override
  double sampleLoss(Samples samples, int index, int place, boolean learning) {
    int at = place * Policy.RATINGS;
    int count = Turns.generateDistinct(samples.mine(index), samples.theirs(index), 0, turns);
    double totalOdds = 0;
    for (int i = 0; i < count; i++) {
      odds[i] = Math.exp(logOdds(at, turns[i]));
      totalOdds += odds[i];
    }
    double loss = Math.log(totalOdds) - logOdds(at, samples.turn(index));
    if (learning) {
      Arrays.fill(layer.sums, at, at + Policy.RATINGS, 0);
      for (int i = 0; i < count; i++) {
        addGradient(at, turns[i], (float) (odds[i] / totalOdds));
      }
      addGradient(at, samples.turn(index), -1);
    }
    return loss;
  }

  private float logOdds(int at, int turn) {
    return layer.sums[at + Policy.indexOf(Turns.passive(turn), Turns.vector(turn))]
        + layer.sums[at + Policy.indexOf(Turns.aggressive(turn), Turns.vector(turn))];
  }

  private void addGradient(int at, int turn, float error) {
    layer.sums[at + Policy.indexOf(Turns.passive(turn), Turns.vector(turn))] += error;
    layer.sums[at + Policy.indexOf(Turns.aggressive(turn), Turns.vector(turn))] += error;
  }
}
