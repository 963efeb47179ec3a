package io.shobu.bench.cli;

import static io.shobu.bench.text.Numbers.format;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.train.Loss;
import io.shobu.bench.train.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu-bench train}. */
@Command(
    name = "train",
    sortOptions = false,
    description = "Trains a network on self-play games. Run it again to resume.")
public final class TrainCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DATA", arity = "1..*", description = "Shards, or folders of them.")
  private List<Path> data = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "For network.net, loss.svg and the checkpoint.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(
      names = "--from",
      paramLabel = "NETWORK",
      description = "Start from a file or 'bundled', rather than from random weights.")
  private @Nullable String from;

  @Mixin private final HyperparameterOptions options = new HyperparameterOptions();
  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException {
    Training training =
        new Training(options.hyperparameters(run.seed()), out, run.threads(), run.progress());
    Path network =
        training.run(
            data, from == null ? EvaluatorSpec.HAND : EvaluatorSpec.named(from), this::report);
    run.out().println("wrote " + network);
    return 0;
  }

  private void report(Loss loss) {
    run.out()
        .println(
            format(
                "epoch %d: training loss %.6f, held-out loss %.6f, policy loss %.4f",
                loss.epoch(), loss.training(), loss.heldOut(), loss.policy()));
  }
}
