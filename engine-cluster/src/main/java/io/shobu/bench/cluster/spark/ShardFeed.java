package io.shobu.bench.cluster.spark;

import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.work.Progress;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.spark.broadcast.Broadcast;

/** Hands out what is missing of each shard, and appends the games that come back. */
final class ShardFeed implements Driver.Feed<ShardTask.Result> {
  private final SelfPlaySettings settings;
  private final Broadcast<byte[]> network;
  private final Iterator<Gap> gaps;
  private final ShardFolder folder;
  private final Progress progress;

  ShardFeed(
      SelfPlaySettings settings,
      Broadcast<byte[]> network,
      List<Gap> gaps,
      ShardFolder folder,
      Progress progress) {
    this.settings = settings;
    this.network = network;
    this.gaps = gaps.iterator();
    this.folder = folder;
    this.progress = progress;
  }

  @Override
  public Optional<Task<ShardTask.Result>> next(int cores) {
    return gaps.hasNext()
        ? Optional.of(new ShardTask(settings, network, gaps.next()))
        : Optional.empty();
  }

  @Override
  public void accept(ShardTask.Result result) throws IOException {
    int index = result.gap().first();
    for (byte[] game : result.games()) {
      folder.append(result.gap().shard(), index++, game);
    }
    progress.advance(result.games().size(), () -> "");
  }
}
