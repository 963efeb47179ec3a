package io.shobu.internal.board;

/**
 * Numbers every turn that some position allows, in the mover's view, with no gaps. The order is by
 * vector, then the passive slide's square, then the aggressive slide's. It must never change,
 * because users' networks depend on it.
 */
public final class Actions {
  public static final int COUNT = 4880;

  /** By vector, its first action. */
  private static final int[] FIRST = new int[Vectors.COUNT];

  private static final char[] TURNS = number();

  private Actions() {}

  /** The packed turn of an action. */
  public static int turn(int action) {
    return TURNS[action];
  }

  /** The action of a packed turn whose slides stay on their boards. */
  public static int of(int turn) {
    int vector = Turns.vector(turn);
    long passives = passives(vector);
    long attacks = attacks(vector, Turns.passive(turn));
    return FIRST[vector]
        + countBelow(passives, Turns.passive(turn)) * Long.bitCount(attacks)
        + countBelow(attacks, Turns.aggressive(turn));
  }

  private static long passives(int vector) {
    return Vectors.room(vector, Vectors.length(vector)) & Bits.home(0);
  }

  private static long attacks(int vector, int passive) {
    return Vectors.room(vector, Vectors.length(vector)) & Bits.otherColour(passive);
  }

  private static int countBelow(long squares, int square) {
    return Long.bitCount(squares & ((1L << square) - 1));
  }

  private static char[] number() {
    char[] turns = new char[COUNT];
    int action = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      FIRST[vector] = action;
      for (long passives = passives(vector); passives != 0; passives &= passives - 1) {
        int passive = Long.numberOfTrailingZeros(passives);
        for (long rest = attacks(vector, passive); rest != 0; rest &= rest - 1) {
          turns[action++] = (char) Turns.pack(passive, Long.numberOfTrailingZeros(rest), vector);
        }
      }
    }
    return turns;
  }
}
