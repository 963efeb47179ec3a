package io.shobu.internal.solve;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Turns;

/**
 * What has been proved about positions. A slot holds the whole position rather than a hash of it,
 * so that no collision can spoil a proof, and its fact stays true for every later search.
 *
 * <p>A fact is about one goal of the mover: to win within some turns, or to hold out for some. It
 * has the hardest count at which the goal was met, with the turn that meets it, and the easiest at
 * which it was not. A count of 0 is not known.
 */
final class ProofTable {
  static final long WIN = 1L << 32;
  static final long HOLD = 1L << 33;

  private static final int LONGS_PER_MEGABYTE = (1 << 20) / Long.BYTES;
  private static final int SLOT_LONGS = 3;
  private static final int BUCKET_LONGS = 2 * SLOT_LONGS;
  private static final int MET_SHIFT = 16;
  private static final int FAILED_SHIFT = 24;
  private static final long COUNT_MASK = 0xFF;

  /** The mover's stones, the rival's, the fact. */
  private final long[] slots;

  private final int buckets;

  ProofTable(int megabytes) {
    slots = new long[megabytes * LONGS_PER_MEGABYTE];
    buckets = slots.length / BUCKET_LONGS;
  }

  static int turn(long fact) {
    return (int) fact & Turns.MASK;
  }

  static int metAt(long fact) {
    return (int) (fact >>> MET_SHIFT & COUNT_MASK);
  }

  static int failedAt(long fact) {
    return (int) (fact >>> FAILED_SHIFT & COUNT_MASK);
  }

  /** The fact with a new result: a turn that meets the goal, or {@link Turns#NONE}. */
  static long with(long fact, int turns, int turn) {
    return turn == Turns.NONE
        ? (fact & ~(COUNT_MASK << FAILED_SHIFT)) | (long) turns << FAILED_SHIFT
        : (fact & ~(COUNT_MASK << MET_SHIFT | Turns.MASK)) | (long) turns << MET_SHIFT | turn;
  }

  /** What is known of a goal in a position, which may be nothing. */
  long find(BoardState position, long goal) {
    int first = bucketOf(position);
    if (holds(first, position, goal)) {
      return slots[first + 2];
    }
    int second = first + SLOT_LONGS;
    return holds(second, position, goal) ? slots[second + 2] : goal;
  }

  /** The first slot of a bucket keeps the fact that cost more, and the second takes any other. */
  void store(BoardState position, long fact) {
    int first = bucketOf(position);
    boolean replacesFirst =
        holds(first, position, fact & (WIN | HOLD)) || cost(fact) >= cost(slots[first + 2]);
    int slot = replacesFirst ? first : first + SLOT_LONGS;
    slots[slot] = position.mine();
    slots[slot + 1] = position.theirs();
    slots[slot + 2] = fact;
  }

  private boolean holds(int slot, BoardState position, long goal) {
    return slots[slot] == position.mine()
        && slots[slot + 1] == position.theirs()
        && (slots[slot + 2] & goal) != 0;
  }

  private static int cost(long fact) {
    return Math.max(metAt(fact), failedAt(fact));
  }

  private int bucketOf(BoardState position) {
    long hash = Hashing.of(position.mine(), position.theirs());
    return (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * BUCKET_LONGS;
  }
}
