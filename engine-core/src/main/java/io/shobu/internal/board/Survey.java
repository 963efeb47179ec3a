package io.shobu.internal.board;

/**
 * A position in the mover's view, where the mover's home boards are 0 and 1, with what each side
 * threatens. It is filled again and again, so that looking at a position allocates nothing.
 */
public final class Survey {
  private final ThreatCache cache;
  private final Reach mover = new Reach(0);
  private final Reach rival = new Reach(1);
  private long mine;
  private long theirs;

  public Survey(ThreatCache cache) {
    this.cache = cache;
  }

  /** Looks at a position that is already in the mover's view. */
  public void set(long mine, long theirs) {
    this.mine = mine;
    this.theirs = theirs;
    int slot = cache.find(ThreatCache.key(mine, theirs, 0));
    long mine0 = cache.mine(slot);
    long theirs0 = cache.theirs(slot);
    slot = cache.find(ThreatCache.key(mine, theirs, 1));
    long mine1 = cache.mine(slot);
    long theirs1 = cache.theirs(slot);
    slot = cache.find(ThreatCache.key(mine, theirs, 2));
    long mine2 = cache.mine(slot);
    long theirs2 = cache.theirs(slot);
    slot = cache.find(ThreatCache.key(mine, theirs, 3));
    mover.set(mine0, mine1, mine2, cache.mine(slot));
    rival.set(theirs0, theirs1, theirs2, cache.theirs(slot));
  }

  /** Looks at the position that a legal turn leads to. */
  public void setAfter(Survey before, int turn) {
    set(
        Bits.swapHomes(Turns.rivalAfter(before.theirs, turn)),
        Bits.swapHomes(Turns.moverAfter(before.mine, turn)));
  }

  /** Looks at the same stones with the other side to move. */
  public void setAfterPass(Survey before) {
    set(Bits.swapHomes(before.theirs), Bits.swapHomes(before.mine));
  }

  public long mine() {
    return mine;
  }

  public long theirs() {
    return theirs;
  }

  public Reach mover() {
    return mover;
  }

  public Reach rival() {
    return rival;
  }

  /** Whether the mover has lost a board or has no legal turn. */
  public boolean isLost() {
    return mover.attacks() == 0 || Bits.hasEmptyBoard(mine);
  }

  /** Whether the mover can shove off a board's last stone. */
  public boolean canWinNow() {
    return mover.lethal(theirs) != 0;
  }

  /** The vectors, by board, with which the rival would shove off a last stone: Shobu's check. */
  public long checks() {
    return rival.lethal(mine);
  }

  /** A turn that shoves off a last stone, given that {@link #canWinNow}. */
  public int winningTurn() {
    int bit = Long.numberOfTrailingZeros(mover.lethal(theirs));
    int vector = bit % Vectors.COUNT;
    long attackers = Slides.shovingOff(Slides.shoving(mine, theirs, vector), vector);
    int aggressive = Long.numberOfTrailingZeros(attackers & Bits.board(Bits.boardOf(bit)));
    long passives = Slides.quiet(mine, theirs, vector) & Bits.otherColour(aggressive);
    return Turns.pack(Long.numberOfTrailingZeros(passives), aggressive, vector);
  }
}
