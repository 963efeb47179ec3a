package io.shobu.internal.eval;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.internal.board.Bits;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Times a kernel against the portable one, in short rounds on random inputs. The rounds are also
 * what makes the JIT compiler compile it, before any search depends on its speed.
 */
final class KernelTrial {
  private static final int MAX_ROUNDS = 200;
  private static final int CALLS_PER_ROUND = 64;

  /** One round can be lost to a pause of the thread. */
  private static final int WINS_IN_A_ROW = 3;

  /** Each pause is this much longer than the last, so a slow compiler gets 20 s in all. */
  private static final Duration PAUSE_GROWTH = Duration.ofMillis(1);

  /** By then the compiler has been asked, and more rounds would only take its processor. */
  private static final int ROUNDS_WITHOUT_PAUSE = 16;

  private final Weights weights;
  private final Kernel value;
  private final Kernel policy;
  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] slots = {0, 1, 2, 3};
  private final int[] inputs = new int[Inputs.MAX_OF_BOARD];
  private final short[] ratings = new short[Policy.WIDTH];

  private KernelTrial(Kernel.Factory kernels, Weights weights) {
    this.weights = weights;
    value = kernels.create(weights.rows.blocks[0], Bits.BOARDS);
    policy = kernels.create(weights.policy.blocks[0], 0);
  }

  static boolean isWonBy(Kernel.Factory challenger, Weights weights) {
    return isWonBy(challenger, weights, Ticker.systemTicker(), PAUSE_GROWTH);
  }

  static boolean isWonBy(
      Kernel.Factory challenger, Weights weights, Ticker ticker, Duration pauseGrowth) {
    KernelTrial portable = new KernelTrial(Kernels.PORTABLE, weights);
    KernelTrial other = new KernelTrial(challenger, weights);
    int wins = 0;
    for (int round = 0; round < MAX_ROUNDS && wins < WINS_IN_A_ROW; round++) {
      wins = other.timeRound(ticker) < portable.timeRound(ticker) ? wins + 1 : 0;
      if (wins == 0 && round > ROUNDS_WITHOUT_PAUSE) {
        Uninterruptibles.sleepUninterruptibly(
            pauseGrowth.multipliedBy(round - ROUNDS_WITHOUT_PAUSE));
      }
    }
    return wins == WINS_IN_A_ROW;
  }

  private long timeRound(Ticker ticker) {
    long nanos = 0;
    for (int call = 0; call < CALLS_PER_ROUND; call++) {
      Arrays.setAll(inputs, i -> random.nextInt(Policy.COUNT));
      int slot = call % Bits.BOARDS;
      long began = ticker.read();
      value.store(slot, inputs);
      slots[0] = value.total(slots, inputs, weights.outputs, 0) & 1;
      policy.sum(inputs, inputs.length, ratings);
      nanos += ticker.read() - began;
    }
    return nanos;
  }
}
