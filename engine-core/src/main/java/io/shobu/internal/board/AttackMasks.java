package io.shobu.internal.board;

/**
 * What one side could do if it were to move. Each long of vectors has 16 bits for each board, in
 * the place of that board's squares.
 */
public final class AttackMasks {
  private static final long EVEN_QUARTERS = 0x0000_FFFF_0000_FFFFL;
  private static final long LOW_HALF = 0xFFFF_FFFFL;

  private final int homeShift;
  private long quiet;
  private long shoves;
  private long shoveOffs;
  private long victims;
  private long open;

  /** {@code side} is 0 for the side at home on boards 0 and 1, and 1 for the other. */
  AttackMasks(int side) {
    homeShift = side * Integer.SIZE;
  }

  /** The vectors with which a passive slide on the other colour allows an attack, by board. */
  public long open() {
    return open;
  }

  /** The vectors of legal attacks, by board. */
  public long attacks() {
    return (quiet | shoves) & open;
  }

  /** The vectors of legal attacks that shove, by board. */
  public long shoves() {
    return shoves & open;
  }

  /** The vectors of legal attacks that shove a stone off, by board. */
  public long shoveOffs() {
    return shoveOffs & open;
  }

  /** The vectors of slides that shove, by board, whether or not a passive slide allows them. */
  public long latentShoves() {
    return shoves;
  }

  /** The same for slides that shove a stone off. */
  public long latentShoveOffs() {
    return shoveOffs;
  }

  /**
   * The opposing stones that some slide would shove off, whether or not a passive slide allows it.
   */
  public long victims() {
    return victims;
  }

  /** The vectors of legal attacks that shove off a board's last stone, by board. */
  long lethal(long defender) {
    return shoveOffs() & Bits.boardsWithOne(defender);
  }

  /** Regroups the {@link Threats} of the four boards by kind: a 4×4 transposition. */
  void set(long board0, long board1, long board2, long board3) {
    long nearEven = (board0 & EVEN_QUARTERS) | (board1 & EVEN_QUARTERS) << Short.SIZE;
    long nearOdd = (board0 >>> Short.SIZE & EVEN_QUARTERS) | (board1 & ~EVEN_QUARTERS);
    long farEven = (board2 & EVEN_QUARTERS) | (board3 & EVEN_QUARTERS) << Short.SIZE;
    long farOdd = (board2 >>> Short.SIZE & EVEN_QUARTERS) | (board3 & ~EVEN_QUARTERS);
    quiet = (nearEven & LOW_HALF) | farEven << Integer.SIZE;
    shoves = (nearOdd & LOW_HALF) | farOdd << Integer.SIZE;
    shoveOffs = nearEven >>> Integer.SIZE | (farEven & ~LOW_HALF);
    victims = nearOdd >>> Integer.SIZE | (farOdd & ~LOW_HALF);
    long crossed = Integer.rotateLeft((int) (quiet >>> homeShift), Short.SIZE) & LOW_HALF;
    open = crossed | crossed << Integer.SIZE;
  }
}
