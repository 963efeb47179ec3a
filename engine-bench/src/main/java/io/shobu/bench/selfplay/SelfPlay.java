package io.shobu.bench.selfplay;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.work.Feed;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.Runner;
import io.shobu.bench.work.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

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
      Progress progress)
      throws IOException, InterruptedException {
    try (ShardFolder folder = ShardFolder.open(out, settings)) {
      Queue<Gap> gaps = new ArrayDeque<>(folder.gaps(games));
      long missing = gaps.stream().mapToLong(gap -> gap.end() - gap.first()).sum();
      progress.begin("games", games - missing, games);
      runner.run(
          new Shards(warnings -> new SelfPlayer(settings, evaluator), gaps, folder, progress));
      return missing;
    } finally {
      progress.end();
    }
  }

  private record Shards(
      Worker.Factory<Gap, SelfPlayer.Played> workers,
      Queue<Gap> gaps,
      ShardFolder folder,
      Progress progress)
      implements Feed<Gap, SelfPlayer.Played> {
    @Override
    public Optional<Gap> take(int pairs) {
      return Optional.ofNullable(gaps.poll());
    }

    @Override
    public void finish(SelfPlayer.Played game) throws IOException {
      folder.append(game.shard(), game.index(), game.bytes());
      progress.advance(1, () -> "");
    }
  }
}
