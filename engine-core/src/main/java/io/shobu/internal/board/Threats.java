package io.shobu.internal.board;

/**
 * What one side can do on one board, packed in a long: three sets of vectors and a set of squares,
 * 16 bits each.
 */
public final class Threats {
  private static final int SHOVES_SHIFT = 16;
  private static final int SHOVE_OFFS_SHIFT = 32;
  private static final int VICTIMS_SHIFT = 48;
  private static final long[] BY_LANE = table();

  private Threats() {}

  /** The threats of {@code attacker}, on a board given as two 16-bit sets of stones. */
  public static long of(int attacker, int defender) {
    return inGroup(0, attacker, defender) | inGroup(1, attacker, defender);
  }

  /** The vectors with which some stone can slide quietly. */
  public static int quiet(long threats) {
    return (int) threats & Vectors.ALL;
  }

  /** The vectors with which some stone can shove, along the board or off it. */
  public static int shoves(long threats) {
    return (int) (threats >>> SHOVES_SHIFT) & Vectors.ALL;
  }

  /** The vectors with which some stone can shove a rival off the board. */
  public static int shoveOffs(long threats) {
    return (int) (threats >>> SHOVE_OFFS_SHIFT) & Vectors.ALL;
  }

  /** The defender's stones that one of those slides would remove. */
  public static int victims(long threats) {
    return (int) (threats >>> VICTIMS_SHIFT);
  }

  private static long inGroup(int group, int attacker, int defender) {
    long patterns = Lanes.patterns(group, attacker, defender);
    long threats = 0;
    for (int index = 0; index < Lanes.PER_GROUP; index++) {
      threats |= BY_LANE[Lanes.entry(group, index, patterns)];
    }
    return threats;
  }

  private static long[] table() {
    long[] table = new long[Lanes.ENTRIES];
    for (int entry = 0; entry < Lanes.ENTRIES; entry++) {
      long mine = Lanes.mine(entry);
      long theirs = Lanes.theirs(entry);
      for (int vector = 0; vector < Vectors.COUNT; vector++) {
        long along = Lanes.along(entry, vector);
        long shoving = Slides.shoving(mine, theirs, vector) & along;
        long shovingOff = Slides.shovingOff(shoving, vector);
        table[entry] |=
            flag(Slides.quiet(mine, theirs, vector) & along, vector)
                | flag(shoving, vector + SHOVES_SHIFT)
                | flag(shovingOff, vector + SHOVE_OFFS_SHIFT)
                | (Slides.path(shovingOff, vector) & theirs) << VICTIMS_SHIFT;
      }
    }
    return table;
  }

  private static long flag(long stones, int bit) {
    return stones != 0 ? 1L << bit : 0;
  }
}
