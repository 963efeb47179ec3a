package io.shobu.internal.search.ordering;

import io.shobu.internal.eval.RatedSlides;

/**
 * The ranks of a position's attacks, for taking the best again and again. They stand in groups of
 * eight, each with its maximum, so that finding the best reads one group and the maxima, with no
 * branch that the processor could mispredict.
 */
final class AttackQueue {
  private static final int EMPTY = Integer.MIN_VALUE;
  private static final int GROUP = 8;
  private static final int TAKEN_BITS = 3;
  private static final int RANK_SHIFT = TAKEN_BITS + 8;

  /** A rank, an index and how often it was taken, so that a maximum carries the others with it. */
  private final int[] entries = new int[RatedSlides.CAPACITY + GROUP];

  private final int[] maxima = new int[3 * GROUP];

  /** Whether more than the first group of maxima is in use. */
  private boolean isLong;

  static int indexOf(int entry) {
    return (entry & ((1 << RANK_SHIFT) - 1)) >>> TAKEN_BITS;
  }

  static int rankOf(int entry) {
    return entry >> RANK_SHIFT;
  }

  static int timesTaken(int entry) {
    return entry & ((1 << TAKEN_BITS) - 1);
  }

  /** Sets an attack's rank before {@link #build}. */
  void put(int index, int rank) {
    entries[index] = rank << RANK_SHIFT | index << TAKEN_BITS;
  }

  /** Readies the first {@code count} attacks for taking. */
  void build(int count) {
    for (int i = 0; i < GROUP; i++) {
      entries[count + i] = EMPTY;
    }
    isLong = count > GROUP * GROUP;
    for (int group = 0; group < (isLong ? maxima.length : GROUP); group++) {
      maxima[group] = group * GROUP < count ? maxOfGroup(entries, group * GROUP) : EMPTY;
    }
  }

  /** The best attack's entry. If there is none, its rank is the lowest possible. */
  int best() {
    int best = maxOfGroup(maxima, 0);
    return isLong
        ? Math.max(best, Math.max(maxOfGroup(maxima, GROUP), maxOfGroup(maxima, 2 * GROUP)))
        : best;
  }

  /** Notes that an entry was taken, and lowers its rank. */
  void putBack(int entry, int loss) {
    int index = indexOf(entry);
    entries[index] = entry + 1 - (loss << RANK_SHIFT);
    maxima[index / GROUP] = maxOfGroup(entries, index & -GROUP);
  }

  private static int maxOfGroup(int[] values, int at) {
    return Math.max(
        Math.max(Math.max(values[at], values[at + 7]), Math.max(values[at + 1], values[at + 2])),
        Math.max(
            Math.max(values[at + 3], values[at + 4]), Math.max(values[at + 5], values[at + 6])));
  }
}
