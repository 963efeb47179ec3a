package io.shobu.internal.board;

/**
 * Counts a position's turns and finds the nth, without listing them. For each vector, the turns are
 * the passive slides on one colour times the attacks on the other.
 */
public final class TurnCounter {
  /** By vector, the count of turns with earlier vectors; and last, the count of all. */
  private final int[] before = new int[Vectors.COUNT + 1];

  private long mine;
  private long theirs;

  /** Counts the turns of a position in the mover's view, twins included. */
  public int count(long mine, long theirs) {
    if (Bits.hasEmptyBoard(mine) || Bits.hasEmptyBoard(theirs)) {
      return 0;
    }
    this.mine = mine;
    this.theirs = theirs;
    long darkPassives = SlideCounts.quiet(patterns(0, 0), patterns(1, 0));
    long lightPassives = SlideCounts.quiet(patterns(0, 1), patterns(1, 1));
    long darkAttacks = attacks(0) + attacks(2);
    long lightAttacks = attacks(1) + attacks(3);
    int total = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      total +=
          SlideCounts.of(darkPassives, vector) * SlideCounts.of(lightAttacks, vector)
              + SlideCounts.of(lightPassives, vector) * SlideCounts.of(darkAttacks, vector);
      before[vector + 1] = total;
    }
    return total;
  }

  /** The packed turn at an index below the last {@link #count}. */
  public int turnAt(int index) {
    int vector = 0;
    // A binary search by arithmetic, since a random index makes every branch a guess.
    for (int step = Vectors.COUNT / 2; step > 0; step /= 2) {
      vector += step & ~((index - before[vector + step]) >> (Integer.SIZE - 1));
    }
    long quiet = Slides.quiet(mine, theirs, vector);
    long attackers = quiet | Slides.shoving(mine, theirs, vector);
    int rest = index - before[vector];
    int darkPassiveTurns = Bits.countOn(quiet, 0) * Long.bitCount(attackers & Bits.LIGHT);
    return rest < darkPassiveTurns
        ? pair(quiet & Bits.board(0), attackers & Bits.LIGHT, rest, vector)
        : pair(quiet & Bits.board(1), attackers & Bits.DARK, rest - darkPassiveTurns, vector);
  }

  private static int pair(long passives, long attackers, int index, int vector) {
    int attacks = Long.bitCount(attackers);
    return Turns.pack(nth(passives, index / attacks), nth(attackers, index % attacks), vector);
  }

  private static int nth(long squares, int index) {
    long rest = squares;
    for (int i = 0; i < index; i++) {
      rest &= rest - 1;
    }
    return Long.numberOfTrailingZeros(rest);
  }

  private long attacks(int board) {
    return SlideCounts.attacks(patterns(0, board), patterns(1, board));
  }

  private long patterns(int group, int board) {
    return Lanes.patterns(group, Bits.on(mine, board), Bits.on(theirs, board));
  }
}
