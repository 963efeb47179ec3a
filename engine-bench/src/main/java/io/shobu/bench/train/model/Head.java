package io.shobu.bench.train.model;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;

/** Runs one part of a model forwards and backwards for one thread, and adds up its gradient. */
abstract class Head {
  final Layer layer;

  private final BoardState position = new BoardState(new ThreatCache());
  private final int capacity;

  Head(Layer layer, int linesPerSample) {
    this.layer = layer;
    capacity = layer.lines() / linesPerSample;
  }

  /** The total loss on the samples. */
  final double loss(Samples samples) {
    return pass(samples, false);
  }

  /** Like {@link #loss}, and adds that loss's gradient to this head's. */
  final double accumulate(Samples samples) {
    return pass(samples, true);
  }

  /** Gives the layer the inputs of a position, which has this place among those that it holds. */
  abstract void setInputs(BoardState position, int place);

  /** A sample's loss. If {@code learning}, also turns the sums of its place into slopes. */
  abstract double sampleLoss(Samples samples, int index, int place, boolean learning);

  /** A sample's position, until the next call. */
  final BoardState look(Samples samples, int index) {
    position.set(samples.mine(index), samples.theirs(index));
    return position;
  }

  private double pass(Samples samples, boolean learning) {
    double loss = 0;
    for (int from = 0; from < samples.size(); from += capacity) {
      int count = Math.min(capacity, samples.size() - from);
      layer.clear();
      for (int place = 0; place < count; place++) {
        setInputs(look(samples, from + place), place);
      }
      layer.forward();
      for (int place = 0; place < count; place++) {
        loss += sampleLoss(samples, from + place, place, learning);
      }
      if (learning) {
        layer.backward();
      }
    }
    return loss;
  }
}
