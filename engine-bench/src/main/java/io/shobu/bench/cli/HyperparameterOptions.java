package io.shobu.bench.cli;

import io.shobu.bench.train.Hyperparameters;
import picocli.CommandLine.Option;

/** How to train, for the commands that do. */
final class HyperparameterOptions {
  @Option(
      names = "--width",
      paramLabel = "N",
      description = "Of a new network; a multiple of 128. Default: ${DEFAULT-VALUE}.")
  private int width = 128;

  @Option(names = "--epochs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int epochs = 10;

  @Option(
      names = "--rate",
      paramLabel = "X",
      description = "The peak learning rate. Default: ${DEFAULT-VALUE}.")
  private double rate = 0.003;

  @Option(
      names = "--foresight",
      paramLabel = "X",
      description = "From 0 (learn search scores) to 1 (learn results). Default: ${DEFAULT-VALUE}.")
  private double foresight = 0.6;

  @Option(
      names = "--policy-only",
      description = "Leave the evaluation of the --from network as it is.")
  private boolean policyOnly;

  Hyperparameters hyperparameters(long seed) {
    return new Hyperparameters(width, epochs, rate, foresight, seed, policyOnly);
  }
}
