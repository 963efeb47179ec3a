package io.shobu.bench.selfplay;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.selfplay.ShardFolder.Gap;
import java.io.IOException;
import java.nio.file.Path;

/** Fills a folder with a recipe's games, a shard to a thread, writing each game as it ends. */
public final class SelfPlay {
  private SelfPlay() {}

  /** Plays whatever is missing of the first {@code games} games, and returns how many that was. */
  public static long run(
      Recipe recipe, Style style, long games, int threads, Path out, Progress progress)
      throws IOException {
    try (ShardFolder folder = ShardFolder.open(out, recipe)) {
      ImmutableList<Gap> gaps = folder.gaps(games);
      long missing = gaps.stream().mapToLong(gap -> gap.end() - gap.first()).sum();
      progress.begin("games", games - missing, games);
      Crew.run(
          threads,
          gaps.size(),
          () -> {
            SelfPlayer player = new SelfPlayer(recipe, style);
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
