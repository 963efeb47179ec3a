package io.shobu.bench.cli;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.train.LearningLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench learn}. */
@Command(
    name = "learn",
    sortOptions = false,
    description =
        "Goes from nothing to a network, by rounds of self-play, training and a duel."
            + " Run it again to resume, or with more rounds to go on.")
public final class LearnCommand implements Callable<Integer> {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "For best.net and a folder for each round.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(
      names = "--from",
      paramLabel = "NETWORK",
      description = "The first champion: 'hand' (the default), 'bundled' or a file.")
  private String from = "hand";

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 6;

  @Option(names = "--games", paramLabel = "N", description = "A round. Default: ${DEFAULT-VALUE}.")
  private int games = 100_000;

  @Option(names = "--nodes", paramLabel = "N", description = "A turn. Default: ${DEFAULT-VALUE}.")
  private int nodes = 2000;

  @Option(
      names = "--window",
      paramLabel = "N",
      description = "How many rounds of games to train on. Default: ${DEFAULT-VALUE}.")
  private int window = 3;

  @Option(names = "--pairs", paramLabel = "N", description = "A duel. Default: ${DEFAULT-VALUE}.")
  private int pairs = 1000;

  @Mixin private final HyperparameterOptions options = new HyperparameterOptions();
  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkPositive("--rounds", rounds);
    RunOptions.checkPositive("--games", games);
    RunOptions.checkPositive("--nodes", nodes);
    RunOptions.checkPositive("--window", window);
    RunOptions.checkPositive("--pairs", pairs);
    boolean improved =
        new LearningLoop(
                games,
                nodes,
                window,
                pairs,
                options.hyperparameters(run.seed()),
                out,
                run.threads(),
                run.progress())
            .run(EvaluatorSpec.named(from), rounds, this::report);
    run.out()
        .println(improved ? "wrote " + out.resolve(LearningLoop.BEST) : "no network beat " + from);
    return 0;
  }

  private void report(LearningLoop.Round round) {
    String duel = DuelCommand.describe(round.duel());
    run.out()
        .println(
            "round " + round.number() + ": " + duel + (round.passed() ? ", kept" : ", dropped"));
  }
}
