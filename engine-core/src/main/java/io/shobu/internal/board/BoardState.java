package io.shobu.internal.board;

/**
 * A position in the mover's view, where the mover's home boards are 0 and 1, with what each side
 * threatens. It is filled again and again, so that looking at a position allocates nothing.
 */
public final class BoardState {
  /** Flips a board's number to what the other side's view calls it. */
  private static final int OTHER_HOME = 2;

  /** The mover's {@link Threats} on each board, then the opponent's. */
  private final long[] threats = new long[2 * Bits.BOARDS];

  private final ThreatCache cache;
  private final AttackMasks mover = new AttackMasks(0);
  private final AttackMasks opponent = new AttackMasks(1);
  private long mine;
  private long theirs;
  private int side;
  private boolean canWinNow;

  public BoardState(ThreatCache cache) {
    this.cache = cache;
  }

  /** Looks at a position that is already in the mover's view. */
  public void set(long mine, long theirs) {
    set(mine, theirs, 0);
  }

  /** The same, with the side that is to move: 0 for Black. */
  public void set(long mine, long theirs, int side) {
    this.side = side;
    this.mine = mine;
    this.theirs = theirs;
    for (int board = 0; board < Bits.BOARDS; board++) {
      lookUp(board);
    }
    regroup();
  }

  /** Looks at the position that a legal turn leads to, in which only two boards are new. */
  public void setAfter(BoardState before, int turn) {
    long moved = Turns.moverAfter(before.mine, turn);
    mine = Bits.swapHomes(Turns.opponentAfter(before.theirs, turn));
    theirs = Bits.swapHomes(moved);
    side = before.side ^ 1;
    inherit(before);
    lookUp(Bits.boardOf(Turns.passive(turn)) ^ OTHER_HOME);
    lookUp(Bits.boardOf(Turns.aggressive(turn)) ^ OTHER_HOME);
    regroup();
  }

  public long mine() {
    return mine;
  }

  public long theirs() {
    return theirs;
  }

  public int side() {
    return side;
  }

  public long hash() {
    return Hashing.of(mine, theirs, side);
  }

  public AttackMasks mover() {
    return mover;
  }

  public AttackMasks opponent() {
    return opponent;
  }

  /** Whether the mover has lost a board or has no legal turn. */
  public boolean isLost() {
    return mover.attacks() == 0 || Bits.hasEmptyBoard(mine);
  }

  /** Whether the mover can shove off a board's last stone. */
  public boolean canWinNow() {
    return canWinNow;
  }

  /** The vectors, by board, with which the opponent would shove off a last stone: Shobu's check. */
  public long checks() {
    return opponent.lethal(mine);
  }

  /** A turn that shoves off a last stone, given that {@link #canWinNow}. */
  public int winningTurn() {
    return shoveOff(Long.numberOfTrailingZeros(mover.lethal(theirs)));
  }

  /**
   * A turn with the board and the vector of one bit of the mover's {@link AttackMasks#shoveOffs}.
   */
  public int shoveOff(int bit) {
    int vector = bit % Vectors.COUNT;
    long attackers = Slides.shovingOff(Slides.shoving(mine, theirs, vector), vector);
    int aggressive = Long.numberOfTrailingZeros(attackers & Bits.board(Bits.boardOf(bit)));
    long passives = Slides.quiet(mine, theirs, vector) & Bits.otherColour(aggressive);
    return Turns.pack(Long.numberOfTrailingZeros(passives), aggressive, vector);
  }

  /** Swapping in pairs keeps this right when a state follows on from itself. */
  private void inherit(BoardState before) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      int opposite = Bits.BOARDS + (board ^ OTHER_HOME);
      long movers = before.threats[board];
      threats[board] = before.threats[opposite];
      threats[opposite] = movers;
    }
  }

  private void lookUp(int board) {
    cache.lookUp(Bits.on(mine, board), Bits.on(theirs, board), threats, board);
  }

  private void regroup() {
    mover.set(threats[0], threats[1], threats[2], threats[3]);
    opponent.set(threats[4], threats[5], threats[6], threats[7]);
    canWinNow = mover.lethal(theirs) != 0;
  }
}
