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
  /**
   * Changes whenever the inputs do, since a network is tied to them. Layout 1 lacks the policy's
   * {@link Effects}, and reads as if they weighed nothing.
   */
  public static final int LAYOUT = 2;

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

  /** A board's inputs from this one on depend on other boards too. */
  static final int FIRST_LINK = DANGER;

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
    ofBoard(position, board, board * PER_BOARD, out, LINKS_OF_BOARD);
    linksOf(position, board, board * PER_BOARD, out, 0);
    return withoutBlanks(out, MAX_ON_BOARD, PER_BOARD);
  }

  /**
   * Whether an input, counted from its board's first, stands for an empty lane. Such an input is
   * never on, and kernels give it a row of zeros, so that every board lists the same count of
   * inputs without a branch.
   */
  static boolean isBlank(int input) {
    return input < STONE && input % Lanes.PATTERNS == 0;
  }

  /** Removes the blank inputs from a list, and returns how many are left. */
  static int withoutBlanks(int[] inputs, int count, int perBoard) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      inputs[kept] = inputs[i];
      kept += isBlank(inputs[i] % perBoard) ? 0 : 1;
    }
    return kept;
  }

  /** Which output weights to use. */
  public static int bucket(BoardState position) {
    return (weakest(position.mine()) - 1) * COUNTS + weakest(position.theirs()) - 1;
  }

  /**
   * Writes the {@link #MAX_OF_BOARD} inputs that depend only on a board's {@link ThreatCache#key},
   * numbered from {@code base}. Some are {@linkplain #isBlank blank}.
   */
  static void ofBoard(BoardState position, int board, int base, int[] out, int at) {
    int mine = Bits.on(position.mine(), board);
    int theirs = Bits.on(position.theirs(), board);
    lanes(base, 0, Lanes.PER_GROUP, Lanes.patterns(0, mine, theirs), out, at);
    lanes(
        base,
        1,
        LANES - Lanes.PER_GROUP,
        Lanes.patterns(1, mine, theirs),
        out,
        at + Lanes.PER_GROUP);
    stones(base, 0, mine, Bits.on(position.opponent().victims(), board), out, at + LANES);
    stones(base, 1, theirs, Bits.on(position.mover().victims(), board), out, at + LANES + COUNTS);
    out[at + MAX_OF_BOARD - 2] = base + MATERIAL + material(position, board);
    AttackMasks host = board < 2 ? position.mover() : position.opponent();
    // What a home board's passive slides open is the vectors of the board beside it.
    out[at + MAX_OF_BOARD - 1] = base + PASSIVES + Bits.countOn(host.open(), board ^ 1);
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
    out[at] = base + danger(mine, position.opponent(), board);
    out[at + 1] = base + mobility(mine, position.mover(), board);
    out[at + 2] = base + danger(theirs, position.mover(), board);
    out[at + 3] = base + mobility(theirs, position.opponent(), board);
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

  private static void lanes(int base, int group, int lanes, long patterns, int[] out, int at) {
    for (int index = 0; index < lanes; index++) {
      out[at + index] = base + LANE + Lanes.entry(group, index, patterns);
    }
  }

  private static void stones(int base, int owner, int stones, int exposed, int[] out, int at) {
    int holding = owner * COUNTS + Integer.bitCount(stones) - 1;
    int rest = stones;
    for (int i = 0; i < COUNTS; i++) {
      int square = Integer.numberOfTrailingZeros(rest);
      int kind = holding * 2 + (exposed >>> square & 1);
      // Past the last stone, the mask leaves the first input, which is blank.
      int mask = -rest >> (Integer.SIZE - 1);
      out[at + i] = base + ((STONE + kind * Bits.BOARD_SQUARES + square) & mask);
      rest &= rest - 1;
    }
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
