package io.shobu.internal.board;

/**
 * How many stones of one side can make each slide on one board: a long with four bits for each
 * vector.
 */
final class SlideCounts {
  private static final int BITS_PER_VECTOR = 4;
  private static final int TABLE_SIZE = Integer.highestOneBit(Lanes.ENTRIES) * 2;
  private static final long[] QUIET = table(false);
  private static final long[] ATTACKS = table(true);

  private SlideCounts() {}

  /** The quiet slides, given the board's two groups of {@link Lanes#patterns}. */
  static long quiet(long firstGroup, long secondGroup) {
    return sum(QUIET, 0, firstGroup) + sum(QUIET, 1, secondGroup);
  }

  /** The aggressive slides, given the board's two groups of {@link Lanes#patterns}. */
  static long attacks(long firstGroup, long secondGroup) {
    return sum(ATTACKS, 0, firstGroup) + sum(ATTACKS, 1, secondGroup);
  }

  /** One vector's count. */
  static int of(long counts, int vector) {
    return (int) (counts >>> (vector * BITS_PER_VECTOR)) & ((1 << BITS_PER_VECTOR) - 1);
  }

  private static long sum(long[] table, int group, long patterns) {
    long sum = 0;
    for (int index = 0; index < Lanes.PER_GROUP; index++) {
      sum += table[Lanes.entry(group, index, patterns)];
    }
    return sum;
  }

  private static long[] table(boolean withShoves) {
    long[] table = new long[TABLE_SIZE];
    for (int entry = 0; entry < Lanes.ENTRIES; entry++) {
      long mine = Lanes.mine(entry);
      long theirs = Lanes.theirs(entry);
      for (int vector = 0; vector < Vectors.COUNT; vector++) {
        long able =
            withShoves
                ? Slides.attacking(mine, theirs, vector)
                : Slides.quiet(mine, theirs, vector);
        long count = Long.bitCount(able & Lanes.along(entry, vector));
        table[entry] |= count << (vector * BITS_PER_VECTOR);
      }
    }
    return table;
  }
}
