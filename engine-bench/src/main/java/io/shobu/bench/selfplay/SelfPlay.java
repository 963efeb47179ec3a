package io.shobu.bench.selfplay;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.work.Feed;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Fills a folder with a run's games. A job is what is missing of one shard. */
public final class SelfPlay {
  private SelfPlay() {}

  /** Plays whatever is missing of the first {@code games} games, and returns how many that was. */
  public static long run(
      SelfPlaySettings settings,
      EvaluatorSpec evaluator,
      long games,
      Runner runner,
      Path out,
      ProgressMeter progress)
      throws IOException, InterruptedException {
    try (ShardFolder folder = ShardFolder.open(out, settings)) {
      List<Gap> gaps = folder.gaps(games);
      long missing = gaps.stream().mapToLong(gap -> gap.end() - gap.first()).sum();
      progress.begin("games", games - missing, games);
      runner.run(
          Feed.<Gap, SelfPlayer.Played>of(
              gaps.iterator(),
              warnings -> new SelfPlayer(settings, evaluator),
              game -> {
                folder.append(game.shard(), game.index(), game.bytes());
                progress.advance(1, () -> "");
              }));
      return missing;
    } finally {
      progress.end();
    }
  }
}
