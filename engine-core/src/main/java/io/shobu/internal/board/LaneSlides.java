package io.shobu.internal.board;

/** Lists one board's slides from a table of {@link Lanes}, with no branch. */
public final class LaneSlides {
  private static final int MAX_PER_LANE = 4;

  /** How long an array of one board's slides must be, since each lane writes four. */
  public static final int ROOM = PackedSlides.MAX_PER_BOARD + MAX_PER_LANE;

  private static final int COUNT_SHIFT = MAX_PER_LANE * PackedSlides.BITS;

  /** For each entry of {@link Lanes}, the mover's packed slides, and above them their count. */
  private static final long[] BY_LANE = table();

  private LaneSlides() {}

  /** Writes the slides that a side could make if a turn allowed it, and returns how many. */
  public static int generate(int mine, int theirs, int[] out) {
    int count = 0;
    for (int group = 0; group < Lanes.GROUPS; group++) {
      long patterns = Lanes.patterns(group, mine, theirs);
      for (int index = 0; index < Lanes.PER_GROUP; index++) {
        long slides = BY_LANE[Lanes.entry(group, index, patterns)];
        for (int i = 0; i < MAX_PER_LANE; i++) {
          out[count + i] = (int) (slides >>> (i * PackedSlides.BITS)) & PackedSlides.MASK;
        }
        count += (int) (slides >>> COUNT_SHIFT);
      }
    }
    return count;
  }

  private static long[] table() {
    long[] table = new long[Lanes.ENTRIES];
    for (int entry = 0; entry < table.length; entry++) {
      int mine = Lanes.mine(entry);
      int theirs = Lanes.theirs(entry);
      if (Lanes.entryOf(entry, mine, theirs) == entry) {
        table[entry] = inLane(entry, mine, theirs);
      }
    }
    return table;
  }

  private static long inLane(int entry, long mine, long theirs) {
    long slides = 0;
    long count = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      long along = Lanes.along(entry, vector) & mine;
      for (long rest = along == 0 ? 0 : along & Slides.attacking(mine, theirs, vector);
          rest != 0;
          rest &= rest - 1) {
        long slide = PackedSlides.of(theirs, Long.numberOfTrailingZeros(rest), vector);
        slides |= slide << (count++ * PackedSlides.BITS);
      }
    }
    return count << COUNT_SHIFT | slides;
  }
}
