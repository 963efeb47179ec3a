package io.shobu.internal.eval;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import io.shobu.testing.Positions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KernelTest {
  private final Random random = new Random(1);
  private final BoardState state = new BoardState(new ThreatCache());

  /** The engine falls back in silence, and these tests would then compare a kernel with itself. */
  @Test
  void theVectorKernelLoads() {
    assertThat(Kernels.vectorIfPossible(RandomWeights.of(Weights.WIDTH_STEP, 1, random)))
        .as("the vector kernel, which needs --add-modules=jdk.incubator.vector")
        .isNotSameAs(Kernels.PORTABLE);
  }

  @ParameterizedTest
  @CsvSource({"128, 20", "128, 127", "128, 128", "128, 255", "256, 127", "384, 20"})
  void bothKernelsComputeTheNetwork(int width, int largest) {
    compareTotals(RandomWeights.of(width, largest, random));
  }

  @ParameterizedTest
  @ValueSource(ints = {Weights.WIDTH_STEP, Weights.MAX_WIDTH})
  void weightsAtTheirLimitsOverflowNothing(int width) {
    compareTotals(RandomWeights.extreme(width, random));
  }

  @Test
  void theLimitsLeaveNoRoomForOverflow() {
    long product = ((Weights.ONE * Weights.ONE) >> Weights.PRODUCT_SHIFT) + 1;

    assertThat(Inputs.MAX_ON * Weights.ONE).isLessThanOrEqualTo(Short.MAX_VALUE);
    assertThat(product * Weights.MAX_OUTPUT).isLessThanOrEqualTo(Short.MAX_VALUE);
    assertThat(product * Weights.MAX_OUTPUT * Weights.MAX_WIDTH / 2 + Weights.MAX_BIAS)
        .isLessThanOrEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void aWeightPastItsLimitIsRefused() {
    Weights good = RandomWeights.of(Weights.WIDTH_STEP, 1, random);
    short[] rows = good.rows.weights.clone();
    rows[rows.length - 1] = -Weights.ONE - 1;

    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new Weights(
                    good.width(),
                    rows,
                    good.outputs,
                    good.biases,
                    good.policy.weights,
                    good.effects))
        .withMessageContaining("overflow");
  }

  @Test
  void theBundledNetworkTakesTheFasterWay() {
    Weights weights = NetworkFile.decode(NetworkFile.bundled(), "bundled");

    assertThat(weights.isSmall()).isTrue();
  }

  @Test
  void cachesNeverChangeAnAnswer() {
    Weights weights = NetworkFile.decode(NetworkFile.bundled(), "bundled");
    Evaluator vector = NetworkEvaluator.vector(weights);
    Evaluator portable = NetworkEvaluator.portable(weights);
    int[] turns = new int[Turns.MAX_PER_POSITION];
    for (int game = 0; game < 300; game++) {
      look(Positions.scattered(random, 4));
      for (int ply = 0; ply < 30 && !state.isLost(); ply++) {
        long total = exactTotal(weights) + weights.bias(Inputs.bucket(state));
        long expected =
            Math.max(
                -Evaluator.LIMIT,
                Math.min(Evaluator.LIMIT, total * Evaluator.SCALE / Weights.TOTAL_ONE));

        assertThat(new long[] {vector.evaluate(state), portable.evaluate(state)})
            .containsOnly(expected);
        if (ply % 4 == 0) {
          compareRatings(weights, List.of(vector, portable));
        }
        state.setAfter(
            state, turns[random.nextInt(Turns.generate(state.mine(), state.theirs(), 0, turns))]);
      }
    }
  }

  private void compareTotals(Weights weights) {
    List<BoardSums> kernels =
        List.of(
            new BoardSums(weights.rows, 1, Kernels.PORTABLE),
            new BoardSums(weights.rows, 1, Kernels.vectorIfPossible(weights)));
    List<Evaluator> evaluators =
        List.of(NetworkEvaluator.portable(weights), NetworkEvaluator.vector(weights));
    for (int i = 0; i < 100; i++) {
      look(i % 2 == 0 ? Positions.scattered(random, 4) : Positions.withStones(random, 4, 4));
      long expected = exactTotal(weights);

      assertThat(kernels.stream().map(kernel -> total(kernel, weights))).containsOnly(expected);
      compareRatings(weights, evaluators);
    }
  }

  private void compareRatings(Weights weights, List<Evaluator> evaluators) {
    Map<Integer, Integer> expected = new HashMap<>();
    for (int board = 0; board < Bits.BOARDS; board++) {
      rateExactly(weights, board, expected);
    }
    for (Evaluator evaluator : evaluators) {
      RatedSlides slides = new RatedSlides();
      evaluator.rateSlides(state, slides);

      assertThat(
              IntStream.range(0, slides.count())
                  .boxed()
                  .collect(toMap(slides::slide, slides::rating)))
          .isEqualTo(expected);
    }
  }

  /** The policy as {@link Policy} describes it, with no cache and no kernel. */
  private void rateExactly(Weights weights, int board, Map<Integer, Integer> ratings) {
    int[] inputs = new int[Policy.MAX_ON];
    int on = Policy.all(state, board, true, inputs);
    Situation situation = new Situation();
    situation.set(state, board);
    Outlook outlook = new Outlook();
    int[] effects = new int[Effects.KINDS];
    for (int i = outlook.set(state, board) - 1; i >= 0; i--) {
      int slide = (outlook.flaggedSlide(i) & PackedSlides.MASK) + board * Bits.BOARD_SQUARES;
      situation.effects(outlook.flaggedSlide(i), outlook.prospect(i), effects);
      ratings.put(
          slide,
          Arrays.stream(inputs, 0, on)
                  .map(row -> weights.policy(row * Policy.WIDTH + Policy.columnOf(slide)))
                  .sum()
              + Arrays.stream(effects).map(weights::effect).sum());
    }
  }

  private void look(Position position) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
  }

  private long total(BoardSums kernel, Weights weights) {
    int[] inputs = new int[Inputs.MAX_ON];
    for (int board = 0; board < Bits.BOARDS; board++) {
      Inputs.ofBoard(state, board, board * Inputs.PER_BOARD, inputs, 0);
      kernel.store(board, 0, inputs);
    }
    Inputs.links(state, inputs);
    return kernel.total(
        new int[] {0, 1, 2, 3},
        inputs,
        weights.outputs,
        Inputs.bucket(state) * weights.width() / 2);
  }

  /** The network as {@link Weights} describes it, in numbers too wide to overflow. */
  private long exactTotal(Weights weights) {
    int[] inputs = new int[Inputs.MAX_ON];
    long[] sums = new long[weights.width()];
    for (int board = 0; board < Bits.BOARDS; board++) {
      for (int on = Inputs.all(state, board, inputs) - 1; on >= 0; on--) {
        for (int i = 0; i < sums.length; i++) {
          sums[i] += weights.row(inputs[on] * sums.length + i);
        }
      }
    }
    Arrays.setAll(sums, i -> Math.max(0, Math.min(Weights.ONE, sums[i])));
    int half = sums.length / 2;
    int first = Inputs.bucket(state) * half;
    long total = 0;
    for (int i = 0; i < half; i++) {
      total +=
          Math.round(Math.scalb((double) (sums[i] * sums[half + i]), -Weights.PRODUCT_SHIFT))
              * weights.output(first + i);
    }
    return total;
  }
}
