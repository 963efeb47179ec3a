package io.shobu.bench.train;

/**
 * The mean squared errors of one epoch: during it on the training data, and after it on the rest.
 */
public record Loss(int epoch, double training, double heldOut) {}
