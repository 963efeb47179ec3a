package io.shobu.bench.train;

import static io.shobu.BadInputException.checkInput;

import io.shobu.internal.eval.Weights;

/**
 * How to train.
 *
 * @param width the network's, unless training starts from another network
 * @param epochs passes over the data, each position in a random one of its 16 symmetries
 * @param rate the peak learning rate
 * @param foresight from 0, to learn each position's search score, to 1, to learn the game's result
 * @param policyOnly whether to leave the evaluation as it is
 */
public record Hyperparameters(
    int width, int epochs, double rate, double foresight, long seed, boolean policyOnly) {
  /** Trains the evaluation and the policy. */
  public Hyperparameters(int width, int epochs, double rate, double foresight, long seed) {
    this(width, epochs, rate, foresight, seed, false);
  }

  public Hyperparameters {
    Weights.checkWidth(width);
    checkInput(epochs >= 1, "the count of epochs must be at least 1, not %s", epochs);
    checkInput(rate > 0 && rate <= 1, "the rate must be above 0 and at most 1, not %s", rate);
    checkInput(
        foresight >= 0 && foresight <= 1, "the foresight must be from 0 to 1, not %s", foresight);
  }
}
