package io.shobu.internal.board;

/**
 * Counts the ways to play two turns without playing the first.
 *
 * <p>The opponent's replies are, summed over vectors, passive slides on one colour × attacks on the
 * other: a dot product of something about the dark boards with something about the light ones. A
 * turn is one change to the dark boards and one to the light. So the replies to all turns with one
 * vector are a single dot product, of the sum over its dark halves with the sum over its light
 * halves, and each half-turn is looked at once rather than once for each partner.
 */
final class TwoTurnCounter {
  private static final long LOW_NIBBLES = 0x0F0F_0F0F_0F0F_0F0FL;
  private static final long LOW_BYTES = 0x00FF_00FF_00FF_00FFL;
  private static final int OPPONENT_HOME = 2;

  private final long[] attacksBefore = new long[Bits.BOARDS];
  private final long[] quietBefore = new long[Bits.BOARDS];

  /** By colour: summed over the mover's passive slides, and over all its aggressive slides. */
  private final Replies[] afterPassives = {new Replies(), new Replies()};

  private final Replies[] afterAttacks = {new Replies(), new Replies()};

  /** The mover's home boards must be 0 and 1. */
  long count(long mine, long theirs) {
    if (Bits.hasEmptyBoard(mine) || Bits.hasEmptyBoard(theirs)) {
      return 0;
    }
    for (int board = 0; board < Bits.BOARDS; board++) {
      long first = Lanes.patterns(0, Bits.on(theirs, board), Bits.on(mine, board));
      long second = Lanes.patterns(1, Bits.on(theirs, board), Bits.on(mine, board));
      attacksBefore[board] = SlideCounts.attacks(first, second);
      quietBefore[board] = SlideCounts.quiet(first, second);
    }
    long total = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      total += countWith(mine, theirs, vector);
    }
    return total;
  }

  private long countWith(long mine, long theirs, int vector) {
    long quiet = Slides.quiet(mine, theirs, vector);
    long passives = quiet & Bits.home(0);
    if (passives == 0) {
      return 0;
    }
    long open = Turns.openedBy(passives);
    long halves = ((quiet | Slides.shoving(mine, theirs, vector)) & open) | passives;
    for (int colour = 0; colour < 2; colour++) {
      afterPassives[colour].clear();
      afterAttacks[colour].clear();
    }
    for (; halves != 0; halves &= halves - 1) {
      int from = Long.numberOfTrailingZeros(halves);
      addHalf(mine, theirs, from, vector, Bits.has(passives, from));
    }
    return afterPassives[0].pairedWith(afterAttacks[1])
        + afterPassives[1].pairedWith(afterAttacks[0]);
  }

  private void addHalf(long mine, long theirs, int from, int vector, boolean isPassive) {
    int board = Bits.boardOf(from);
    int replier = Bits.on(Slides.shove(theirs, from, vector), board);
    if (replier == 0) {
      return;
    }
    int mover = Bits.on(Slides.slide(mine, from, vector), board);
    long first = Lanes.patterns(0, replier, mover);
    long second = Lanes.patterns(1, replier, mover);
    long attacks = SlideCounts.attacks(first, second) + attacksBefore[board ^ OPPONENT_HOME];
    long quiet =
        board >= OPPONENT_HOME
            ? SlideCounts.quiet(first, second)
            : quietBefore[board + OPPONENT_HOME];
    afterAttacks[board & 1].add(quiet, attacks);
    if (isPassive) {
      afterPassives[board].add(quiet, attacks);
    }
  }

  /**
   * The opponent's slides on the boards of one colour, with a byte for each even and odd vector.
   */
  private static final class Replies {
    private long quietEven;
    private long quietOdd;
    private long attacksEven;
    private long attacksOdd;

    void clear() {
      quietEven = 0;
      quietOdd = 0;
      attacksEven = 0;
      attacksOdd = 0;
    }

    void add(long quiet, long attacks) {
      quietEven += quiet & LOW_NIBBLES;
      quietOdd += quiet >>> 4 & LOW_NIBBLES;
      attacksEven += attacks & LOW_NIBBLES;
      attacksOdd += attacks >>> 4 & LOW_NIBBLES;
    }

    /** The whole turns that these slides make with those of the other colour. */
    long pairedWith(Replies other) {
      long sums =
          dot(quietEven, other.attacksEven)
              + dot(quietOdd, other.attacksOdd)
              + dot(attacksEven, other.quietEven)
              + dot(attacksOdd, other.quietOdd);
      return sums >>> (Long.SIZE - Short.SIZE);
    }

    /**
     * Multiplying four 16-bit lanes by four in reverse order leaves their dot product in the top
     * lane. No product passes 1,024, so the 32 that are added up never overflow a lane.
     */
    private static long dot(long bytes, long otherBytes) {
      long reversed = Long.reverseBytes(otherBytes);
      return (bytes & LOW_BYTES) * (reversed >>> Byte.SIZE & LOW_BYTES)
          + (bytes >>> Byte.SIZE & LOW_BYTES) * (reversed & LOW_BYTES);
    }
  }
}
