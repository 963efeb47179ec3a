package io.shobu.bench.train;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.selfplay.LocalSearcher;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import io.shobu.internal.board.Hashing;
import io.shobu.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The whole loop: the champion plays itself, a network is trained on the last rounds' games, and it
 * becomes the champion if it wins a duel.
 *
 * <p>The loop stores nothing of its own. Self-play and training resume from their folders, and a
 * duel by nodes repeats exactly, so running it again arrives where it stopped.
 *
 * @param games how many to play in each round
 * @param nodes for each turn, in self-play and in the duel
 * @param window how many rounds of games to train on
 * @param pairs the length of the duel
 */
public record LearningLoop(
    int games,
    int nodes,
    int window,
    int pairs,
    Hyperparameters hyperparameters,
    Path folder,
    int threads,
    ProgressMeter progress) {
  /** The name of the champion's file in the folder. */
  public static final String BEST = "best.net";

  private static final int GAMES_PER_SHARD = 500;

  /** How a round's network did against the champion. */
  public record Round(int number, Pentanomial duel, boolean passed) {}

  /** Runs the rounds, and returns whether any network passed. */
  public boolean run(EvaluatorSpec first, int rounds, Consumer<Round> onRound)
      throws IOException, InterruptedException {
    FolderLock lock = FolderLock.take(folder);
    try (lock) {
      EvaluatorSpec champion = first;
      for (int number = 1; number <= rounds; number++) {
        EvaluatorSpec challenger = trainChallenger(champion, number);
        Pentanomial duel = duel(challenger, champion, number);
        Round round = new Round(number, duel, passes(challenger, duel, number));
        champion = round.passed() ? challenger : champion;
        onRound.accept(round);
        // A run that is only retracing earlier rounds must not put back an older champion.
        if (champion.checksum() != first.checksum() && !Training.hasBegun(folderOf(number + 1))) {
          AtomicFiles.write(folder.resolve(BEST), champion.toBytes());
        }
      }
      return champion.checksum() != first.checksum();
    }
  }

  private EvaluatorSpec trainChallenger(EvaluatorSpec champion, int round)
      throws IOException, InterruptedException {
    SelfPlaySettings settings =
        new SelfPlaySettings(
            Hashing.of(hyperparameters.seed(), round), nodes, GAMES_PER_SHARD, champion.checksum());
    // More games would no longer match the round's checkpoint.
    if (!Training.hasBegun(folderOf(round))) {
      SelfPlay.run(settings, champion, games, new ThreadRunner(threads), gamesOf(round), progress);
    }
    List<Path> data = new ArrayList<>();
    for (int past = Math.max(1, round - window + 1); past <= round; past++) {
      data.add(gamesOf(past));
    }
    Path network =
        new Training(hyperparameters, folderOf(round), threads, progress)
            .run(data, champion, loss -> {});
    return EvaluatorSpec.fromFile(network);
  }

  /** Another release's search may turn a close duel, so the next round's games have the say. */
  private boolean passes(EvaluatorSpec challenger, Pentanomial duel, int round) throws IOException {
    Path next = gamesOf(round + 1);
    List<Path> shards = Files.isDirectory(next) ? Shard.filesIn(next) : List.of();
    return shards.isEmpty()
        ? duel.score() > 0.5
        : Shard.read(shards.get(0)).header().settings().network() == challenger.checksum();
  }

  private Pentanomial duel(EvaluatorSpec challenger, EvaluatorSpec champion, int round)
      throws IOException, InterruptedException {
    return new Duel(
            () -> new LocalSearcher(challenger),
            () -> new LocalSearcher(champion),
            Limits.nodes(nodes),
            Hashing.of(~hyperparameters.seed(), round))
        .run(pairs, null, new ThreadRunner(threads), progress)
        .pairs();
  }

  private Path folderOf(int round) {
    return folder.resolve("round-" + round);
  }

  private Path gamesOf(int round) {
    return folderOf(round).resolve("games");
  }
}
