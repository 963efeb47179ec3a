package io.shobu.internal.eval;

import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Lanes;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Vectors;

/**
 * What the network is told about a position, in the mover's view: a list of the inputs that are on.
 *
 * <p>Most inputs depend on one board alone, so their sum can be cached by board. The few that link
 * boards say what the passive slides allow on each.
 */
public final class Inputs {
  /** Changes whenever the meaning of an input does, since a network is tied to it. */
  public static final int LAYOUT = 1;

  private static final int SIDES = 2;
  private static final int COUNTS = Bits.MAX_STONES;
  private static final int VECTOR_COUNTS = Vectors.COUNT + 1;

  /** The lanes of three or four squares, which come first. */
  private static final int LANES = 14;

  /** None, one, two, or more. */
  private static final int FEW = 4;

  // Where each kind of input starts among those of one board.
  private static final int LANE = 0;
  private static final int STONE = LANE + LANES * Lanes.PATTERNS;
  private static final int MATERIAL = STONE + SIDES * COUNTS * 2 * Bits.BOARD_SQUARES;
  private static final int PASSIVES = MATERIAL + COUNTS * COUNTS;
  private static final int DANGER = PASSIVES + VECTOR_COUNTS;
  private static final int MOBILITY = DANGER + SIDES * COUNTS * FEW * FEW;
  static final int PER_BOARD = MOBILITY + SIDES * COUNTS * VECTOR_COUNTS;

  public static final int COUNT = Bits.BOARDS * PER_BOARD;

  /** The most inputs that one board alone turns on. */
  public static final int MAX_OF_BOARD = LANES + SIDES * Bits.MAX_STONES + 2;

  static final int LINKS_OF_BOARD = SIDES * 2;

  /** How many inputs that link boards are on; always the same. */
  public static final int LINKS = Bits.BOARDS * LINKS_OF_BOARD;

  /** The most inputs of one board that are on, with its links. */
  public static final int MAX_ON_BOARD = MAX_OF_BOARD + LINKS_OF_BOARD;

  public static final int MAX_ON = Bits.BOARDS * MAX_ON_BOARD;

  /** Sets of output weights: one for each pair of counts on the two sides' weakest boards. */
  public static final int BUCKETS = COUNTS * COUNTS;

  private Inputs() {}

  /** Lists all of a board's inputs that are on, and returns how many. */
  public static int all(BoardState position, int board, int[] out) {
    linksOf(position, board, board * PER_BOARD, out, 0);
    return ofBoard(position, board, out, LINKS_OF_BOARD);
  }

  /** Which output weights to use. */
  public static int bucket(BoardState position) {
    return (weakest(position.mine()) - 1) * COUNTS + weakest(position.theirs()) - 1;
  }

  /**
   * Appends the inputs that depend only on a board's number and its {@link ThreatCache#key}, and
   * returns the new count.
   */
  static int ofBoard(BoardState position, int board, int[] out, int start) {
    return ofBoard(position, board, board * PER_BOARD, out, start);
  }

  /** The same inputs, numbered from {@code base}. */
  static int ofBoard(BoardState position, int board, int base, int[] out, int start) {
    int mine = Bits.on(position.mine(), board);
    int theirs = Bits.on(position.theirs(), board);
    int count = lanes(base, 0, Lanes.PER_GROUP, Lanes.patterns(0, mine, theirs), out, start);
    count = lanes(base, 1, LANES - Lanes.PER_GROUP, Lanes.patterns(1, mine, theirs), out, count);
    count = stones(base, 0, mine, Bits.on(position.rival().victims(), board), out, count);
    count = stones(base, 1, theirs, Bits.on(position.mover().victims(), board), out, count);
    out[count++] = base + MATERIAL + material(position, board);
    AttackMasks host = board < 2 ? position.mover() : position.rival();
    // What a home board's passive slides open is the vectors of the board beside it.
    out[count++] = base + PASSIVES + Bits.countOn(host.open(), board ^ 1);
    return count;
  }

  /** Lists the {@link #LINKS} inputs that depend on two boards. */
  static void links(BoardState position, int[] out) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      linksOf(position, board, board * PER_BOARD, out, board * LINKS_OF_BOARD);
    }
  }

  /** Writes one board's {@link #LINKS_OF_BOARD} inputs, numbered from {@code base}. */
  static void linksOf(BoardState position, int board, int base, int[] out, int at) {
    int mine = Bits.countOn(position.mine(), board) - 1;
    int theirs = COUNTS + Bits.countOn(position.theirs(), board) - 1;
    out[at] = base + danger(mine, position.rival(), board);
    out[at + 1] = base + mobility(mine, position.mover(), board);
    out[at + 2] = base + danger(theirs, position.mover(), board);
    out[at + 3] = base + mobility(theirs, position.rival(), board);
  }

  /** A number below {@link #BUCKETS} for the two sides' counts of stones on a board. */
  static int material(BoardState position, int board) {
    return (Bits.countOn(position.mine(), board) - 1) * COUNTS
        + Bits.countOn(position.theirs(), board)
        - 1;
  }

  private static int danger(int holding, AttackMasks enemy, int board) {
    long otherShoves = enemy.shoves() & ~enemy.shoveOffs();
    return DANGER + (holding * FEW + few(enemy.shoveOffs(), board)) * FEW + few(otherShoves, board);
  }

  private static int mobility(int holding, AttackMasks own, int board) {
    return MOBILITY + holding * VECTOR_COUNTS + Bits.countOn(own.attacks(), board);
  }

  private static int lanes(int base, int group, int lanes, long patterns, int[] out, int start) {
    int count = start;
    for (int index = 0; index < lanes; index++) {
      int entry = Lanes.entry(group, index, patterns);
      out[count] = base + LANE + entry;
      // An empty lane turns nothing on. Overwriting it is cheaper than a branch.
      count += Integer.signum(entry - Lanes.entry(group, index, 0));
    }
    return count;
  }

  private static int stones(int base, int owner, int stones, int exposed, int[] out, int start) {
    int holding = owner * COUNTS + Integer.bitCount(stones) - 1;
    int count = start;
    for (int rest = stones; rest != 0; rest &= rest - 1) {
      int square = Integer.numberOfTrailingZeros(rest);
      int kind = holding * 2 + (exposed >>> square & 1);
      out[count++] = base + STONE + kind * Bits.BOARD_SQUARES + square;
    }
    return count;
  }

  private static int few(long vectors, int board) {
    return Math.min(Bits.countOn(vectors, board), FEW - 1);
  }

  private static int weakest(long stones) {
    return Math.min(
        Math.min(Bits.countOn(stones, 0), Bits.countOn(stones, 1)),
        Math.min(Bits.countOn(stones, 2), Bits.countOn(stones, 3)));
  }
}
