package io.shobu.internal.board;

/**
 * What one side can do on one board, packed in a long: 16 bits each for the vectors that slide
 * quietly, that shove and that shove off, and for the stones that those would remove.
 */
public final class Threats {
  private static final int SHOVES_SHIFT = 16;
  private static final int SHOVE_OFFS_SHIFT = 32;
  private static final int VICTIMS_SHIFT = 48;

  /** For each entry of {@link Lanes}, the mover's threats and then the opponent's. */
  private static final long[] BY_LANE = table();

  private Threats() {}

  /** Writes the mover's threats to {@code out[at]}, and the opponent's after them. */
  static void ofBothSides(int mine, int theirs, long[] out, int at) {
    long first = Lanes.patterns(0, mine, theirs);
    long second = Lanes.patterns(1, mine, theirs);
    long mover = 0;
    long opponent = 0;
    for (int index = 0; index < Lanes.PER_GROUP; index++) {
      int one = 2 * Lanes.entry(0, index, first);
      int other = 2 * Lanes.entry(1, index, second);
      mover |= BY_LANE[one] | BY_LANE[other];
      opponent |= BY_LANE[one + 1] | BY_LANE[other + 1];
    }
    out[at] = mover;
    out[at + 1] = opponent;
  }

  /** What one entry of {@link Lanes} adds to the threats of the mover, 0, or of the opponent, 1. */
  public static long ofLane(int entry, int side) {
    return BY_LANE[2 * entry + side];
  }

  public static int quiet(long threats) {
    return (int) threats & Vectors.ALL;
  }

  public static int shoveOffs(long threats) {
    return (int) (threats >>> SHOVE_OFFS_SHIFT) & Vectors.ALL;
  }

  public static int victims(long threats) {
    return (int) (threats >>> VICTIMS_SHIFT);
  }

  private static long[] table() {
    long[] table = new long[2 * Lanes.ENTRIES];
    for (int entry = 0; entry < Lanes.ENTRIES; entry++) {
      int mine = Lanes.mine(entry);
      int theirs = Lanes.theirs(entry);
      // A short lane has fewer patterns than its share of the entries.
      if (Lanes.entryOf(entry, mine, theirs) == entry) {
        long threats = inLane(entry, mine, theirs);
        table[2 * entry] = threats;
        table[2 * Lanes.entryOf(entry, theirs, mine) + 1] = threats;
      }
    }
    return table;
  }

  private static long inLane(int entry, long mine, long theirs) {
    long threats = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      long along = Lanes.along(entry, vector);
      if ((along & mine) != 0) {
        long shoving = Slides.shoving(mine, theirs, vector) & along;
        long shovingOff = Slides.shovingOff(shoving, vector);
        threats |=
            flag(Slides.quiet(mine, theirs, vector) & along, vector)
                | flag(shoving, vector + SHOVES_SHIFT)
                | flag(shovingOff, vector + SHOVE_OFFS_SHIFT)
                | (Slides.path(shovingOff, vector) & theirs) << VICTIMS_SHIFT;
      }
    }
    return threats;
  }

  private static long flag(long stones, int bit) {
    return stones != 0 ? 1L << bit : 0;
  }
}
