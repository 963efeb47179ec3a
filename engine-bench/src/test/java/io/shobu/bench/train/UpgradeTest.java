package io.shobu.bench.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.train.model.Model;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.internal.eval.NetworkFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that a release with another network and another search began must go on. */
class UpgradeTest {
  private static final int FIRST_BUNDLED = 0xc9e3646f;
  private static final Hyperparameters HYPERPARAMETERS = new Hyperparameters(128, 1, 0.003, 0.5, 1);
  private static final EvaluatorSpec RANDOM =
      EvaluatorSpec.fromBytes(NetworkFile.encode(Model.random(128, 1).quantise()), "random");

  @TempDir Path folder;

  @Test
  void gamesOfAnEarlierBundledNetworkAreExtendedByTodaysAlone() throws Exception {
    play(FIRST_BUNDLED, EvaluatorSpec.HAND, 3, folder);
    EvaluatorSpec bundled = EvaluatorSpec.named("bundled");

    assertThat(play(bundled.checksum(), bundled, 5, folder)).isEqualTo(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play(RANDOM.checksum(), RANDOM, 6, folder))
        .withMessageContaining("c9e3646f");
  }

  @Test
  void trainingFromAnEarlierBundledNetworkResumes() throws Exception {
    List<Path> games = List.of(folder.resolve("games"));
    play(0, EvaluatorSpec.HAND, 200, games.get(0));
    Training training = new Training(HYPERPARAMETERS, folder, 1, Progress.silent());
    long identity =
        training.identity(Dataset.read(games, HYPERPARAMETERS.foresight()), FIRST_BUNDLED);
    Checkpoint finished =
        new Checkpoint(identity, Model.random(128, 1), ImmutableList.of(new Loss(1, 1, 1, 1)));
    Files.write(folder.resolve("checkpoint.bin"), finished.encode());

    Path network = training.run(games, EvaluatorSpec.named("bundled"), loss -> {});

    assertThat(EvaluatorSpec.fromFile(network).checksum()).isEqualTo(RANDOM.checksum());
  }

  @Test
  void learningKeepsTheVerdictThatTheNextRoundWasPlayedBy() throws Exception {
    play(RANDOM.checksum(), RANDOM, 1, folder.resolve("round-2/games"));
    List<LearningLoop.Round> rounds = new ArrayList<>();

    new LearningLoop(400, 100, 1, 20, new Hyperparameters(128, 8, 0.003, 0.8, 1), folder)
        .run(RANDOM, 1, 2, Progress.silent(), rounds::add);

    assertThat(rounds.get(0).duel().score()).isGreaterThan(0.5);
    assertThat(rounds.get(0).passed()).isFalse();
  }

  private static long play(int checksum, EvaluatorSpec evaluator, int games, Path out)
      throws Exception {
    return SelfPlay.run(
        new SelfPlaySettings(1, 100, 100, checksum),
        evaluator,
        games,
        new ThreadRunner(1),
        out,
        Progress.silent());
  }
}
