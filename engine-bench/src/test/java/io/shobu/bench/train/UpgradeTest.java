package io.shobu.bench.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.train.model.Model;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.internal.eval.NetworkFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that a release with another network and another search began must go on. */
class UpgradeTest {
  private static final int FIRST_BUNDLED = 0xa08e1212;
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
        .withMessageContaining("a08e1212");
  }

  @Test
  void trainingFromAnEarlierBundledNetworkResumes() throws Exception {
    List<Path> games = List.of(folder.resolve("games"));
    play(0, EvaluatorSpec.HAND, 200, games.get(0));
    Training training = new Training(HYPERPARAMETERS, folder, 1, ProgressMeter.silent());
    long identity =
        training.identity(Dataset.read(games, HYPERPARAMETERS.foresight()), FIRST_BUNDLED);
    Checkpoint finished =
        new Checkpoint(identity, Model.random(128, 1), ImmutableList.of(new Loss(1, 1, 1, 1)));
    Files.write(folder.resolve("checkpoint.bin"), finished.encode());

    Path network = training.run(games, EvaluatorSpec.named("bundled"), loss -> {});

    assertThat(EvaluatorSpec.fromFile(network).checksum()).isEqualTo(RANDOM.checksum());
  }

  /** The release began it with {@code learn --from bundled --games 120 --nodes 50 --epochs 1}. */
  @Test
  void aLearningFolderOfTheFirstReleaseResumesInItsSelfPlay() throws Exception {
    Path shard = copyReleasedGames();
    List<TrainingGame> before = Shard.read(shard).games();

    learnOneRound(122);

    assertThat(before).hasSize(120);
    assertThat(Shard.read(shard).games()).hasSize(122).containsSequence(before);
  }

  /** A checkpoint has 16 MB, so only the release's header is kept, and the weights are zeros. */
  @Test
  void aLearningFolderOfTheFirstReleaseResumesFromItsCheckpoint() throws Exception {
    copyReleasedGames();
    byte[] checkpoint = Arrays.copyOf(released("checkpoint-head"), 16_450_808);
    ByteBuffer.wrap(checkpoint).putInt(checkpoint.length - 4, NetworkFile.checksum(checkpoint));
    Files.write(folder.resolve("round-1/checkpoint.bin"), checkpoint);

    learnOneRound(120);

    assertThat(Checkpoint.decode(checkpoint).losses())
        .singleElement()
        .satisfies(loss -> assertThat(loss.heldOut()).isBetween(0.01, 0.1));
    assertThat(EvaluatorSpec.fromFile(folder.resolve("round-1/network.net")).checksum())
        .isEqualTo(NetworkFile.checksum(NetworkFile.encode(new Model(128).quantise())));
  }

  @Test
  @Tag("slow")
  void learningKeepsTheVerdictThatTheNextRoundWasPlayedBy() throws Exception {
    play(RANDOM.checksum(), RANDOM, 1, folder.resolve("round-2/games"));
    List<LearningLoop.Round> rounds = new ArrayList<>();

    new LearningLoop(
            400,
            100,
            1,
            20,
            new Hyperparameters(128, 8, 0.003, 0.8, 1),
            folder,
            2,
            ProgressMeter.silent())
        .run(RANDOM, 1, rounds::add);

    assertThat(rounds.get(0).duel().score()).isGreaterThan(0.5);
    assertThat(rounds.get(0).passed()).isFalse();
  }

  private Path copyReleasedGames() throws IOException {
    Path games = Files.createDirectories(folder.resolve("round-1/games"));
    return Files.write(games.resolve("000000.shard"), released("shard"));
  }

  private void learnOneRound(int games) throws Exception {
    new LearningLoop(
            games,
            50,
            3,
            1,
            new Hyperparameters(128, 1, 0.003, 0.6, 1),
            folder,
            1,
            ProgressMeter.silent())
        .run(EvaluatorSpec.bundled(), 1, round -> {});
  }

  private static byte[] released(String extension) throws IOException {
    return Resources.toByteArray(
        Resources.getResource(UpgradeTest.class, "release-0.1.0." + extension));
  }

  private static long play(int checksum, EvaluatorSpec evaluator, int games, Path out)
      throws Exception {
    return SelfPlay.run(
        new SelfPlaySettings(1, 100, 100, checksum),
        evaluator,
        games,
        new ThreadRunner(1),
        out,
        ProgressMeter.silent());
  }
}
