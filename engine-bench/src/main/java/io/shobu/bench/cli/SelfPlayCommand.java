package io.shobu.bench.cli;

import static io.shobu.bench.text.Numbers.format;

import com.google.common.base.Stopwatch;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench selfplay}. */
@Command(
    name = "selfplay",
    sortOptions = false,
    description = "Plays games to train on. Run it again to resume, or with more games to extend.")
public final class SelfPlayCommand implements Callable<Integer> {
  @Option(names = "--out", paramLabel = "DIR", required = true, description = "For the shards.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(names = "--games", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int games = 10_000;

  @Option(names = "--nodes", paramLabel = "N", description = "A turn. Default: ${DEFAULT-VALUE}.")
  private int nodes = 5000;

  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "A file, 'bundled' (the default) or 'hand'.")
  private String network = "bundled";

  @Option(names = "--shard-games", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int gamesPerShard = 500;

  @Mixin private final ClusterOption cluster = new ClusterOption();
  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkPositive("--games", games);
    EvaluatorSpec evaluator = EvaluatorSpec.named(network);
    SelfPlaySettings settings =
        new SelfPlaySettings(run.seed(), nodes, gamesPerShard, evaluator.checksum());
    Stopwatch watch = Stopwatch.createStarted();
    long played =
        SelfPlay.run(settings, evaluator, games, cluster.runner(run), out, run.progress());
    double seconds = watch.elapsed().toNanos() / 1e9;
    run.out()
        .println(
            format(
                "%d games in %s; played %d of them in %.1f s, %.1f a second",
                games, out, played, seconds, played / seconds));
    return 0;
  }
}
