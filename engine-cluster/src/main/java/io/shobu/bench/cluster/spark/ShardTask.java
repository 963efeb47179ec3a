package io.shobu.bench.cluster.spark;

import io.shobu.bench.selfplay.Recipe;
import io.shobu.bench.selfplay.SelfPlayer;
import io.shobu.bench.selfplay.ShardFolder.Gap;
import io.shobu.bench.selfplay.ShardFormat;
import io.shobu.bench.selfplay.Style;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * Plays what is missing of one shard.
 *
 * @param network as {@link Style#toBytes} gives it
 */
record ShardTask(Recipe recipe, Broadcast<byte[]> network, Gap gap)
    implements Task<ShardTask.Result> {
  /** Decoded once on each executor, so that its cores share one copy in their caches. */
  private static final Map<Integer, Style> STYLES = new ConcurrentHashMap<>();

  /** The gap's games in order, each as a shard stores it. */
  record Result(Gap gap, List<byte[]> games) implements Serializable {}

  @Override
  public Result run() throws InterruptedException {
    Style style = STYLES.computeIfAbsent(recipe.network(), checksum -> decode());
    SelfPlayer player = new SelfPlayer(recipe, style);
    List<byte[]> games = new ArrayList<>();
    for (int index = gap.first(); index < gap.end(); index++) {
      if (TaskContext.get().isInterrupted()) {
        throw new InterruptedException("Spark has cancelled the task");
      }
      games.add(ShardFormat.encode(player.play(gap.shard(), index)));
    }
    return new Result(gap, games);
  }

  private Style decode() {
    byte[] bytes = network.value();
    return bytes.length == 0 ? Style.HAND : Style.fromBytes(bytes, "the job's network");
  }
}
