package io.shobu.internal.search.ordering;

/**
 * The ranks of a position's attacks, for taking the best again and again. They stand in groups of
 * eight, each with its maximum, so that finding the best reads one group and the maxima, with no
 * branch that the processor could mispredict.
 */
final class AttackQueue {
  /** Sixteen stones with at most eleven slides each. */
  static final int CAPACITY = 16 * 11;

  static final int EMPTY = Integer.MIN_VALUE;

  private static final int GROUP = 8;
  private static final int INDEX_BITS = 8;

  /** A rank above an index, so that a maximum carries its index with it. */
  private final int[] entries = new int[CAPACITY + GROUP];

  private final int[] maxima = new int[3 * GROUP];

  static int indexOf(int entry) {
    return entry & ((1 << INDEX_BITS) - 1);
  }

  static int rankOf(int entry) {
    return entry >> INDEX_BITS;
  }

  /** Sets an attack's rank before {@link #build}. */
  void put(int index, int rank) {
    entries[index] = rank << INDEX_BITS | index;
  }

  /** Readies the first {@code count} attacks for taking. */
  void build(int count) {
    for (int i = 0; i < GROUP; i++) {
      entries[count + i] = EMPTY;
    }
    for (int group = 0; group < maxima.length; group++) {
      maxima[group] = group * GROUP < count ? maxOfGroup(entries, group * GROUP) : EMPTY;
    }
  }

  /** The best attack's entry, or {@link #EMPTY}. */
  int best() {
    return Math.max(
        maxOfGroup(maxima, 0), Math.max(maxOfGroup(maxima, GROUP), maxOfGroup(maxima, 2 * GROUP)));
  }

  void change(int index, int rank) {
    put(index, rank);
    refresh(index / GROUP);
  }

  void remove(int index) {
    entries[index] = EMPTY;
    refresh(index / GROUP);
  }

  private void refresh(int group) {
    maxima[group] = maxOfGroup(entries, group * GROUP);
  }

  private static int maxOfGroup(int[] values, int at) {
    return Math.max(
        Math.max(Math.max(values[at], values[at + 7]), Math.max(values[at + 1], values[at + 2])),
        Math.max(
            Math.max(values[at + 3], values[at + 4]), Math.max(values[at + 5], values[at + 6])));
  }
}
