package io.shobu.bench.train.model;

import static io.shobu.BadInputException.checkInput;

import io.shobu.internal.board.Turns;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** Positions in the mover's view, each with the share of the points it should predict. */
public final class Samples {
  /** The target of a position that is for the policy alone. */
  public static final float NO_TARGET = -1;

  private static final int MAX_SIZE = 700_000_000;

  /** Side by side, so that a sample picked at random costs one miss of the cache. */
  private static final int SAMPLE_LONGS = 3;

  private long[] data = new long[SAMPLE_LONGS * 1024];
  private int size;

  public void add(long mine, long theirs, float target, int turn) {
    checkInput(size < MAX_SIZE, "there are more than %s positions to train on", MAX_SIZE);
    int at = size++ * SAMPLE_LONGS;
    if (at == data.length) {
      data = Arrays.copyOf(data, Math.min(size + size / 2, MAX_SIZE) * SAMPLE_LONGS);
    }
    data[at] = mine;
    data[at + 1] = theirs;
    data[at + 2] =
        (long) turn << Integer.SIZE | Integer.toUnsignedLong(Float.floatToIntBits(target));
  }

  void clear() {
    size = 0;
  }

  public int size() {
    return size;
  }

  public long mine(int index) {
    return data[index * SAMPLE_LONGS];
  }

  public long theirs(int index) {
    return data[index * SAMPLE_LONGS + 1];
  }

  public float target(int index) {
    return Float.intBitsToFloat((int) data[index * SAMPLE_LONGS + 2]);
  }

  /** The turn that the policy should favour, or none if the position has no turn worth learning. */
  int turn(int index) {
    return (int) (data[index * SAMPLE_LONGS + 2] >>> Integer.SIZE);
  }

  boolean hasTurn(int index) {
    return turn(index) != Turns.NONE;
  }

  public boolean hasTarget(int index) {
    return target(index) != NO_TARGET;
  }

  /** A copy of the samples whose indices are chosen. */
  Samples filtered(IntPredicate chosen) {
    Samples copy = new Samples();
    for (int i = 0; i < size; i++) {
      if (chosen.test(i)) {
        copy.add(mine(i), theirs(i), target(i), turn(i));
      }
    }
    return copy;
  }

  /** A copy in random order. */
  public Samples shuffled(RandomGenerator random) {
    Samples copy = new Samples();
    copy.data = new long[Math.max(size, 2) * SAMPLE_LONGS];
    copy.size = size;
    for (int i = 0; i < size; i++) {
      int place = random.nextInt(i + 1) * SAMPLE_LONGS;
      System.arraycopy(copy.data, place, copy.data, i * SAMPLE_LONGS, SAMPLE_LONGS);
      System.arraycopy(data, i * SAMPLE_LONGS, copy.data, place, SAMPLE_LONGS);
    }
    return copy;
  }
}
