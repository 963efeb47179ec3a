package io.shobu.bench.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.train.model.Model;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.Inputs;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.search.WinModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  private static final Hyperparameters HYPERPARAMETERS = new Hyperparameters(128, 4, 0.003, 0.5, 1);

  @TempDir static Path games;
  @TempDir Path folder;

  @BeforeAll
  static void playGames() throws Exception {
    SelfPlay.run(
        new SelfPlaySettings(1, 100, 100, 0),
        EvaluatorSpec.HAND,
        400,
        new ThreadRunner(2),
        games,
        ProgressMeter.silent());
  }

  @Test
  void learnsAndResumesToTheSameNetwork() throws IOException {
    List<Loss> straight = new ArrayList<>();
    Path expected = train(HYPERPARAMETERS, folder.resolve("straight"), straight::add);
    List<Loss> resumed = new ArrayList<>();
    crashAfterOneEpoch();

    Path network = train(HYPERPARAMETERS, folder, resumed::add);

    assertThat(straight.get(3).training()).isLessThan(straight.get(0).training());
    assertThat(straight.get(3).heldOut()).isLessThan(straight.get(0).heldOut());
    assertThat(straight.get(3).policy()).isLessThan(straight.get(0).policy());
    assertThat(resumed).isEqualTo(straight.subList(1, 4));
    assertThat(Files.mismatch(network, expected)).isEqualTo(-1);
    assertThat(folder.resolve("loss.svg"))
        .content(UTF_8)
        .contains("<polyline")
        .doesNotContain("NaN");
  }

  @Test
  void aCheckpointOfOtherSettingsOrADamagedOneIsRefused() throws IOException {
    crashAfterOneEpoch();
    Path file = folder.resolve("checkpoint.bin");
    byte[] bytes = Files.readAllBytes(file);

    assertRefused(new Hyperparameters(128, 4, 0.001, 0.5, 1), "other data or settings");
    Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
    assertRefused(HYPERPARAMETERS, "damaged");
    bytes[7] = 99;
    Files.write(file, bytes);
    assertRefused(HYPERPARAMETERS, "newer");
  }

  @Test
  void trainingOnlyThePolicyLeavesTheEvaluationAlone() throws IOException {
    EvaluatorSpec first =
        EvaluatorSpec.fromBytes(NetworkFile.encode(Model.random(128, 1).quantise()), "random");
    Hyperparameters policyOnly = new Hyperparameters(128, 2, 0.01, 0.5, 1, true);
    List<Loss> losses = new ArrayList<>();

    Path file =
        new Training(policyOnly, folder, 2, ProgressMeter.silent())
            .run(List.of(games), first, losses::add);

    int valueEnd = 16 + 2 * (Inputs.COUNT * 128 + Inputs.BUCKETS * 64);
    assertThat(
            Arrays.mismatch(Files.readAllBytes(file), 16, valueEnd, first.toBytes(), 16, valueEnd))
        .isEqualTo(-1);
    assertThat(losses.get(1).heldOut()).isEqualTo(losses.get(0).heldOut());
    assertThat(losses.get(1).policy()).isLessThan(losses.get(0).policy());
    assertRefused(policyOnly, "needs a network to start from");
  }

  @Test
  void theWinModelFitsTheGamesThatItHasNotSeen() throws IOException {
    Calibration calibration = Calibration.read(List.of(games));

    WinModel model = calibration.fit();

    assertThat(model.winChance(300, 30)).isGreaterThan(0.6);
    assertThat(model.drawChance(0, 9)).isGreaterThan(2 * model.drawChance(0, 30));
    String[] cell =
        calibration.report().get(2).replaceAll(".* (\\d+) / (\\d+)$", "$1 $2").split(" ", 2);
    assertThat(Integer.parseInt(cell[0])).isCloseTo(Integer.parseInt(cell[1]), within(15));
  }

  @Test
  void anotherRunsNetworkIsNotOverwritten() throws IOException {
    Path network = Files.writeString(folder.resolve(Training.NETWORK), "precious");

    assertRefused(HYPERPARAMETERS, "already holds a network");
    assertThat(network).hasContent("precious");
  }

  @Test
  void labelsAreInTheMoversView() throws IOException {
    Dataset dataset = Dataset.read(List.of(games), 1);
    BoardState position = new BoardState(new ThreatCache());
    Evaluator hand = new HandEvaluator();
    double agreement = 0;
    int targets = 0;
    for (int i = 0; i < dataset.training.size(); i++) {
      position.set(dataset.training.mine(i), dataset.training.theirs(i));
      if (dataset.training.hasTarget(i)) {
        agreement += Integer.signum(hand.evaluate(position)) * (dataset.training.target(i) - 0.5);
        targets++;
      }
    }

    assertThat(agreement / targets).isGreaterThan(0.05);
    assertThat(targets).as("detours have no target").isLessThan(dataset.training.size() * 9 / 10);
    assertThat(dataset.heldOut.size()).isBetween(1, dataset.training.size() / 5);
  }

  @Test
  @Tag("slow")
  void aRoundOfLearningCrownsANetworkThatBeatsARandomOne() throws Exception {
    EvaluatorSpec random =
        EvaluatorSpec.fromBytes(NetworkFile.encode(Model.random(128, 1).quantise()), "random");
    LearningLoop learning =
        new LearningLoop(
            400,
            100,
            1,
            20,
            new Hyperparameters(128, 8, 0.003, 0.8, 1),
            folder,
            2,
            ProgressMeter.silent());

    assertThat(learning.run(random, 1, round -> {})).isTrue();

    assertThat(
            Files.mismatch(
                folder.resolve(LearningLoop.BEST),
                folder.resolve("round-1").resolve(Training.NETWORK)))
        .isEqualTo(-1);

    // Retracing this round must not undo what a later one has done.
    Files.writeString(
        Files.createDirectory(folder.resolve("round-2")).resolve("checkpoint.bin"), "begun");
    Files.writeString(folder.resolve(LearningLoop.BEST), "a later champion");
    learning.run(random, 1, round -> {});
    assertThat(Files.readAllBytes(folder.resolve(LearningLoop.BEST)))
        .hasSize("a later champion".length());
  }

  private void crashAfterOneEpoch() {
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                train(
                    HYPERPARAMETERS,
                    folder,
                    loss -> {
                      throw new IllegalStateException("crash");
                    }))
        .withMessage("crash");
    assertThat(folder.resolve(Training.NETWORK)).doesNotExist();
  }

  private void assertRefused(Hyperparameters hyperparameters, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> train(hyperparameters, folder, loss -> {}))
        .withMessageContaining(cause);
  }

  private static Path train(Hyperparameters hyperparameters, Path out, Consumer<Loss> onEpoch)
      throws IOException {
    return new Training(hyperparameters, out, 2, ProgressMeter.silent())
        .run(List.of(games), EvaluatorSpec.HAND, onEpoch);
  }
}
