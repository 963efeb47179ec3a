package io.shobu.internal.board;

/** Hashes positions from scratch, which costs no more than updating a hash would. */
public final class Hashing {
  private Hashing() {}

  /** A 64-bit hash of a position in the mover's view. */
  public static long of(long mine, long theirs) {
    return mix(mix(mine) + theirs);
  }

  /** The same, told apart by the side that is to move: 0 or 1. */
  public static long of(long mine, long theirs, int side) {
    return of(mine, theirs) ^ -side;
  }

  /** Scrambles a number, one to one (the finaliser of SplitMix64). */
  public static long mix(long value) {
    long mixed = (value ^ value >>> 30) * 0xBF58_476D_1CE4_E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D0_49BB_1331_11EBL;
    return mixed ^ mixed >>> 31;
  }
}
