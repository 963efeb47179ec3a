package io.shobu.internal.board;

/** Turns packed in 16 bits: passive square, aggressive square, vector, from the low end. */
public final class Turns {
  /** Never a legal turn, since both of its slides start on one square. */
  public static final int NONE = 0;

  public static final int BITS = 16;
  public static final int MASK = 0xFFFF;

  /**
   * Room for any position's turns. Four stones have at most 44 slides, and each of the 88 passive
   * slides of two home boards pairs with at most eight attacks.
   */
  public static final int MAX_PER_POSITION = 704;

  private static final int SQUARE_MASK = 63;
  private static final int AGGRESSIVE_SHIFT = 6;
  private static final int VECTOR_SHIFT = 12;

  private Turns() {}

  public static int pack(int passive, int aggressive, int vector) {
    return passive | aggressive << AGGRESSIVE_SHIFT | vector << VECTOR_SHIFT;
  }

  public static int passive(int turn) {
    return turn & SQUARE_MASK;
  }

  public static int aggressive(int turn) {
    return turn >>> AGGRESSIVE_SHIFT & SQUARE_MASK;
  }

  public static int vector(int turn) {
    return turn >>> VECTOR_SHIFT;
  }

  /** The mover's stones after a legal turn. */
  public static long moverAfter(long mine, int turn) {
    int vector = vector(turn);
    return Slides.slide(Slides.slide(mine, passive(turn), vector), aggressive(turn), vector);
  }

  /** The opponent's stones after a legal turn. */
  public static long opponentAfter(long theirs, int turn) {
    return Slides.shove(theirs, aggressive(turn), vector(turn));
  }

  /** Whether any 16 bits are a legal turn, in a position where no board is empty. */
  public static boolean isLegal(long mine, long theirs, int side, int turn) {
    int vector = vector(turn);
    long passives = Slides.quiet(mine, theirs, vector) & Bits.home(side);
    long attackers = Slides.attacking(mine, theirs, vector) & Bits.otherColour(passive(turn));
    return Bits.has(passives, passive(turn)) && Bits.has(attackers, aggressive(turn));
  }

  /**
   * The one turn that stands for a legal turn and its twin. Two quiet slides on the home boards
   * give the same position whichever is called passive; the one on the dark board is chosen.
   */
  public static int mergeTwin(long theirs, int side, int turn) {
    boolean isTwin =
        Bits.has(twinSquares(side), aggressive(turn)) && opponentAfter(theirs, turn) == theirs;
    int onDark = aggressive(turn);
    int onLight = passive(turn);
    return isTwin ? pack(onDark, onLight, vector(turn)) : turn;
  }

  /**
   * In the mover's view: the attackers that {@link #mergeTwin} keeps, given the slides of a vector.
   */
  public static long distinctAttackers(long quiet, long shoving) {
    return (quiet & ~twinSquares(0)) | shoving;
  }

  /** A quiet attack from one of these squares is the twin of a passive slide from it. */
  private static long twinSquares(int side) {
    return Bits.home(side) & Bits.DARK;
  }

  /** The same turn as a side sees it; see {@link Bits#viewOf}. */
  public static int viewOf(int side, int turn) {
    return turn ^ side * pack(Integer.SIZE, Integer.SIZE, 0);
  }

  /** Writes every legal turn, twins included, to {@code out}, and returns how many there are. */
  public static int generate(long mine, long theirs, int side, int[] out) {
    if (Bits.hasEmptyBoard(mine) || Bits.hasEmptyBoard(theirs)) {
      return 0;
    }
    int count = 0;
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      long quiet = Slides.quiet(mine, theirs, vector);
      long attackers = quiet | Slides.shoving(mine, theirs, vector);
      for (long passives = quiet & Bits.home(side); passives != 0; passives &= passives - 1) {
        int passive = Long.numberOfTrailingZeros(passives);
        for (long rest = attackers & Bits.otherColour(passive); rest != 0; rest &= rest - 1) {
          out[count++] = pack(passive, Long.numberOfTrailingZeros(rest), vector);
        }
      }
    }
    return count;
  }

  /** Like {@link #generate}, with one turn for each pair of twins. */
  public static int generateDistinct(long mine, long theirs, int side, int[] out) {
    int all = generate(mine, theirs, side, out);
    int count = 0;
    for (int i = 0; i < all; i++) {
      if (mergeTwin(theirs, side, out[i]) == out[i]) {
        out[count++] = out[i];
      }
    }
    return count;
  }

  /** Whether the mover has a turn, in a position where no board is empty. */
  public static boolean exists(long mine, long theirs, int side) {
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      if ((Slides.attacking(mine, theirs, vector) & openBoards(mine, theirs, side, vector)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The squares of the boards on which a passive slide allows an attack with this vector. */
  public static long openBoards(long mine, long theirs, int side, int vector) {
    return openedBy(Slides.quiet(mine, theirs, vector) & Bits.home(side));
  }

  /** The squares of the boards on which passive slides from these squares allow an attack. */
  public static long openedBy(long passives) {
    return ((passives & Bits.DARK) != 0 ? Bits.LIGHT : 0)
        | ((passives & Bits.LIGHT) != 0 ? Bits.DARK : 0);
  }
}
