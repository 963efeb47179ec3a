package io.shobu.bench.engine;

import io.shobu.internal.board.Hashing;
import java.util.Random;

/** Gives each numbered job of a run a random generator of its own, so that jobs need no order. */
public final class Seeds {
  private Seeds() {}

  public static Random generator(long seed, long number) {
    return new Random(Hashing.of(seed, number));
  }
}
