package io.shobu.bench.cluster.spark;

import io.shobu.bench.book.BookGrowth;
import io.shobu.bench.cluster.Cluster;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.runner.BatchRunner;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.work.Progress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A cluster that Spark runs. */
public final class SparkCluster implements Cluster {
  /** Found as a service. */
  public static final class Provider implements Cluster.Provider {
    @Override
    public Cluster at(String master, Consumer<String> warnings) {
      return new SparkCluster(Master.parse(master), warnings);
    }
  }

  private final Master master;
  private final Consumer<String> warnings;

  private SparkCluster(Master master, Consumer<String> warnings) {
    this.master = master;
    this.warnings = warnings;
  }

  @Override
  public BatchRunner runner(GameSettings settings) {
    return new SparkRunner(master, settings, warnings);
  }

  @Override
  public long selfPlay(
      SelfPlaySettings settings, EvaluatorSpec evaluator, long games, Path out, Progress progress)
      throws IOException {
    try (ShardFolder folder = ShardFolder.open(out, settings)) {
      List<Gap> gaps = folder.gaps(games);
      long missing = gaps.stream().mapToLong(gap -> gap.end() - gap.first()).sum();
      if (missing > 0) {
        try (Driver driver = Driver.connect(master, "shobu-bench selfplay", warnings)) {
          progress.begin("games", games - missing, games);
          driver.run(
              new ShardFeed(settings, driver.share(evaluator.toBytes()), gaps, folder, progress));
        }
      }
      return missing;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      progress.end();
    }
  }

  @Override
  public void grow(BookGrowth growth) throws IOException {
    try (Driver driver = Driver.connect(master, "shobu-bench book", warnings)) {
      driver.run(new BookFeed(growth));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
