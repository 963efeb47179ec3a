package io.shobu.bench.selfplay;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.selfplay.shard.ShardFormat;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.WorkerPool;
import java.io.IOException;
import java.nio.file.Path;

/** Fills a folder with a run's games, a shard to a thread, writing each game as it ends. */
public final class SelfPlay {
  private SelfPlay() {}

  /** Plays whatever is missing of the first {@code games} games, and returns how many that was. */
  public static long run(
      SelfPlaySettings settings,
      EvaluatorSpec evaluator,
      long games,
      int threads,
      Path out,
      Progress progress)
      throws IOException {
    try (ShardFolder folder = ShardFolder.open(out, settings)) {
      ImmutableList<Gap> gaps = folder.gaps(games);
      long missing = gaps.stream().mapToLong(gap -> gap.end() - gap.first()).sum();
      progress.begin("games", games - missing, games);
      WorkerPool.run(
          threads,
          gaps.size(),
          () -> {
            SelfPlayer player = new SelfPlayer(settings, evaluator);
            return job -> fill(gaps.get((int) job), player, folder, progress);
          });
      return missing;
    } finally {
      progress.end();
    }
  }

  private static boolean fill(Gap gap, SelfPlayer player, ShardFolder folder, Progress progress)
      throws IOException {
    for (int index = gap.first(); index < gap.end(); index++) {
      folder.append(gap.shard(), index, ShardFormat.encode(player.play(gap.shard(), index)));
      progress.advance(1, () -> "");
    }
    return true;
  }
}
