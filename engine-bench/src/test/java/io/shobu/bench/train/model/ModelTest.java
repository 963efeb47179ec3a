package io.shobu.bench.train.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Floats;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.eval.Weights;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTest {
  private static final float TARGET = 0.9f;
  private static final float NUDGE = 0.002f;

  private final Random random = new Random(1);
  private final BoardState position = new BoardState(new ThreatCache());

  @ParameterizedTest
  @ValueSource(ints = {128, 256})
  void gradientsEqualMeasuredSlopes(int width) {
    Model model = Model.random(width, 1);
    TrainerThread worker = new TrainerThread(model, FloatKernel.create(), false);
    Samples samples = someSamples(3);
    for (int i = 0; i < model.policy.weights.length; i++) {
      model.policy.weights[i] = 0.1f * (float) random.nextGaussian();
    }
    worker.value.accumulate(samples);
    worker.policy.accumulate(samples);
    DoubleSupplier loss = () -> worker.value.loss(samples) + worker.policy.loss(samples);

    for (int which = 0; which < model.tensors().size(); which++) {
      float[] weights = model.tensors().get(which).weights;
      float[] gradient = worker.gradients[which];
      int[] active = IntStream.range(0, gradient.length).filter(i -> gradient[i] != 0).toArray();
      assertThat(active).isNotEmpty();
      // Neighbours of active weights include those whose sums are clamped, and so have no slope.
      int[] chosen =
          random.ints(300, 0, active.length).map(i -> active[i] ^ random.nextInt(2)).toArray();

      long wrong =
          Arrays.stream(chosen)
              .filter(
                  i ->
                      Math.abs(slope(loss, weights, i) - gradient[i])
                          > 1e-4 + 0.01 * Math.abs(gradient[i]))
              .count();

      // A nudge across a clamp's corner measures neither side's slope.
      assertThat(wrong).as("tensor %s", which).isLessThan(10);
    }
  }

  @Test
  void aLongBatchHasTheGradientOfItsSamplesOneByOne() {
    Model model = Model.random(128, 1);
    TrainerThread together = new TrainerThread(model, FloatKernel.create(), false);
    TrainerThread apart = new TrainerThread(model, FloatKernel.create(), false);
    Samples samples = someSamples(together.value.layer.lines() + 5);

    together.accumulate(samples, 0, samples.size(), 7);
    for (int i = 0; i < samples.size(); i++) {
      apart.accumulate(samples, i, i + 1, 7);
    }

    for (int which = 0; which < model.tensors().size(); which++) {
      float[] actual = together.gradients[which];
      float[] expected = apart.gradients[which];
      assertThat(Math.max(Floats.max(expected), -Floats.min(expected))).isGreaterThan(1);
      assertThat(
              IntStream.range(0, actual.length)
                  .filter(i -> Math.abs(actual[i] - expected[i]) > 0.01))
          .isEmpty();
    }
  }

  @Test
  void theIntegerNetworkFollowsTheFloatModel() throws IOException {
    EvaluatorSpec bundled = EvaluatorSpec.named("bundled");
    Head floats = new ValueHead(Model.from(bundled.weights().orElseThrow()), FloatKernel.create());
    Evaluator integers = bundled.newEvaluator();
    double total = 0;
    for (int i = 0; i < 500; i++) {
      randomTurns();
      double share = Model.sigmoid((double) integers.evaluate(position) / Evaluator.SCALE);
      Samples one = new Samples();
      one.add(position.mine(), position.theirs(), (float) share, Turns.NONE);
      double miss = Math.sqrt(floats.loss(one));

      assertThat(miss).isLessThan(0.02);
      total += miss;
    }
    assertThat(total / 500).isLessThan(0.003);
  }

  @Test
  void theIntegerPolicyIsTheFloatModels() {
    EvaluatorSpec bundled = EvaluatorSpec.bundled();
    Head floats = new PolicyHead(Model.from(bundled.weights().orElseThrow()), FloatKernel.create());
    Evaluator integers = bundled.newEvaluator();
    RatedSlides slides = new RatedSlides();
    int[] turns = new int[Turns.MAX_PER_POSITION];
    for (int i = 0; i < 200; i++) {
      Samples one = someSamples(1);
      integers.rateSlides(position, slides);
      int count = Turns.generateDistinct(position.mine(), position.theirs(), 0, turns);
      double all =
          Arrays.stream(turns, 0, count).mapToDouble(turn -> Math.exp(slides.logOdds(turn))).sum();

      assertThat(floats.loss(one))
          .isCloseTo(Math.log(all) - slides.logOdds(one.turn(0)), within(1e-4));
    }
  }

  @Test
  void aNetworkSurvivesTheTripThroughFloats() throws IOException {
    EvaluatorSpec bundled = EvaluatorSpec.named("bundled");

    byte[] again = NetworkFile.encode(Model.from(bundled.weights().orElseThrow()).quantise());

    assertThat(Arrays.mismatch(again, bundled.toBytes())).isEqualTo(-1);
  }

  @Test
  void noStepTakesAWeightPastWhatIntegersHold() {
    Model model = Model.random(128, 1);
    for (Tensor tensor : model.tensors()) {
      float[] gradient = new float[tensor.weights.length];
      Arrays.fill(gradient, -1);
      FloatKernel.create().step(tensor, gradient, 0, gradient.length, new Adam.Step(1, 1000));
    }

    Weights weights = model.quantise();

    assertThat(List.of(weights.row(0), weights.output(0), weights.bias(0), weights.policy(0)))
        .containsExactly(
            Weights.MAX_SMALL, Weights.MAX_OUTPUT, Weights.MAX_BIAS, Weights.MAX_SMALL);
  }

  private static double slope(DoubleSupplier loss, float[] weights, int index) {
    float weight = weights[index];
    weights[index] = weight + NUDGE;
    double above = loss.getAsDouble();
    weights[index] = weight - NUDGE;
    double below = loss.getAsDouble();
    weights[index] = weight;
    return (above - below) / (2 * NUDGE);
  }

  private Samples someSamples(int count) {
    Samples samples = new Samples();
    while (samples.size() < count) {
      randomTurns();
      if (!position.isLost()) {
        samples.add(position.mine(), position.theirs(), TARGET, someTurn());
      }
    }
    return samples;
  }

  private int someTurn() {
    int[] turns = new int[Turns.MAX_PER_POSITION];
    return turns[
        random.nextInt(Turns.generateDistinct(position.mine(), position.theirs(), 0, turns))];
  }

  private void randomTurns() {
    position.set(Bits.BLACK_START, Bits.WHITE_START);
    for (int left = random.nextInt(60);
        left > 0 && !position.isLost() && !position.canWinNow();
        left--) {
      position.setAfter(position, someTurn());
    }
  }
}
