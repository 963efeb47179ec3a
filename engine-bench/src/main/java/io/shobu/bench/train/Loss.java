package io.shobu.bench.train;

/**
 * How well the network did in one epoch.
 *
 * @param training the mean squared error on the training games, during the epoch
 * @param heldOut the same on the held-out games, after it
 * @param policy the policy's cross-entropy on the held-out games, in nats
 */
public record Loss(int epoch, double training, double heldOut, double policy) {}
