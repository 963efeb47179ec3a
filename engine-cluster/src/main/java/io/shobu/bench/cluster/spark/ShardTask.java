package io.shobu.bench.cluster.spark;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlayer;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.selfplay.shard.ShardFormat;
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
 * @param network as {@link EvaluatorSpec#toBytes} gives it
 */
record ShardTask(SelfPlaySettings settings, Broadcast<byte[]> network, Gap gap)
    implements Task<ShardTask.Result> {
  /** Decoded once on each executor, so that its cores share one copy in their caches. */
  private static final Map<Integer, EvaluatorSpec> EVALUATORS = new ConcurrentHashMap<>();

  /** The gap's games in order, each as a shard stores it. */
  record Result(Gap gap, List<byte[]> games) implements Serializable {}

  @Override
  public Result run() throws InterruptedException {
    EvaluatorSpec evaluator = EVALUATORS.computeIfAbsent(settings.network(), checksum -> decode());
    SelfPlayer player = new SelfPlayer(settings, evaluator);
    List<byte[]> games = new ArrayList<>();
    for (int index = gap.first(); index < gap.end(); index++) {
      if (TaskContext.get().isInterrupted()) {
        throw new InterruptedException("Spark has cancelled the task");
      }
      games.add(ShardFormat.encode(player.play(gap.shard(), index)));
    }
    return new Result(gap, games);
  }

  private EvaluatorSpec decode() {
    byte[] bytes = network.value();
    return bytes.length == 0
        ? EvaluatorSpec.HAND
        : EvaluatorSpec.fromBytes(bytes, "the job's network");
  }
}
