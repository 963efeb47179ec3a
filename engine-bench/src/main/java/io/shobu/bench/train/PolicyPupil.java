package io.shobu.bench.train;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Survey;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Policy;
import java.util.Arrays;

/** The policy's part of a {@link Pupil}: a softmax over turns, each the sum of two ratings. */
final class PolicyPupil {
  private final float[] weights;
  private final FloatKernel kernel;
  private final int[][] inputs = new int[Bits.BOARDS][Policy.MAX_ON];
  private final int[] inputCounts = new int[Bits.BOARDS];
  private final float[] row = new float[Policy.WIDTH];
  private final float[] ratings = new float[Policy.RATINGS];
  private final float[] byRatings = new float[Policy.RATINGS];
  private final int[] turns = new int[Turns.MAX_PER_POSITION];
  private final double[] odds = new double[Turns.MAX_PER_POSITION];
  private int turnCount;
  private double totalOdds;

  PolicyPupil(float[] weights, FloatKernel kernel) {
    this.weights = weights;
    this.kernel = kernel;
  }

  double loss(Survey position, int chosen) {
    rate(position);
    return Math.log(totalOdds) - logOdds(chosen);
  }

  void study(Survey position, int chosen, float[] gradient) {
    rate(position);
    Arrays.fill(byRatings, 0);
    for (int i = 0; i < turnCount; i++) {
      blame(turns[i], (float) (odds[i] / totalOdds));
    }
    blame(chosen, -1);
    for (int board = 0; board < Bits.BOARDS; board++) {
      System.arraycopy(byRatings, board * Policy.WIDTH, row, 0, Policy.WIDTH);
      kernel.scatter(row, inputs[board], inputCounts[board], gradient);
    }
  }

  private void rate(Survey position) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      inputCounts[board] = Policy.all(position, board, inputs[board]);
      kernel.gather(weights, inputs[board], inputCounts[board], row);
      System.arraycopy(row, 0, ratings, board * Policy.WIDTH, Policy.WIDTH);
    }
    turnCount = Turns.generateDistinct(position.mine(), position.theirs(), 0, turns);
    totalOdds = 0;
    for (int i = 0; i < turnCount; i++) {
      odds[i] = Math.exp(logOdds(turns[i]));
      totalOdds += odds[i];
    }
  }

  private float logOdds(int turn) {
    return ratings[Policy.indexOf(Turns.passive(turn), Turns.vector(turn))]
        + ratings[Policy.indexOf(Turns.aggressive(turn), Turns.vector(turn))];
  }

  private void blame(int turn, float error) {
    byRatings[Policy.indexOf(Turns.passive(turn), Turns.vector(turn))] += error;
    byRatings[Policy.indexOf(Turns.aggressive(turn), Turns.vector(turn))] += error;
  }
}
