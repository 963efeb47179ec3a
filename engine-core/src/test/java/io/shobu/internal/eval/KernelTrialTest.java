package io.shobu.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelTrialTest {
  private final Weights weights = RandomWeights.of(Weights.WIDTH_STEP, 20, new Random(1));

  /** Each timed call takes 10 ticks, and the challenger adds to that or takes from it. */
  private long now;

  private final Ticker ticker =
      new Ticker() {
        @Override
        public long read() {
          now += 10;
          return now;
        }
      };

  @Test
  void aKernelThatIsNeverCompiledLoses() {
    assertThat(KernelTrial.isWonBy(slowFor(Integer.MAX_VALUE), weights, ticker, Duration.ZERO))
        .isFalse();
  }

  @Test
  void aKernelWinsOnceItHasBecomeFaster() {
    assertThat(KernelTrial.isWonBy(slowFor(2000), weights, ticker, Duration.ZERO)).isTrue();
  }

  private Kernel.Factory slowFor(int calls) {
    return (block, slots) ->
        new Kernel() {
          private int called;

          @Override
          public void store(int slot, int[] inputs) {
            now += ++called < calls ? 500 : -5;
          }

          @Override
          public void sum(int[] inputs, int count, short[] out) {}

          @Override
          public int total(int[] slots, int[] links, short[] outputs, int at) {
            return 0;
          }
        };
  }
}
