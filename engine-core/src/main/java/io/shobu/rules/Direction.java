package io.shobu.rules;

/** A direction of sliding, as seen from Black's seat by both players. */
public enum Direction {
  /** Towards rank 4. */
  NORTH(0, 1),
  /** Towards rank 4 and file d. */
  NORTH_EAST(1, 1),
  /** Towards file d. */
  EAST(1, 0),
  /** Towards rank 1 and file d. */
  SOUTH_EAST(1, -1),
  /** Towards rank 1. */
  SOUTH(0, -1),
  /** Towards rank 1 and file a. */
  SOUTH_WEST(-1, -1),
  /** Towards file a. */
  WEST(-1, 0),
  /** Towards rank 4 and file a. */
  NORTH_WEST(-1, 1);

  private final int fileStep;
  private final int rankStep;

  Direction(int fileStep, int rankStep) {
    this.fileStep = fileStep;
    this.rankStep = rankStep;
  }

  /** {@return the files that one step moves: −1, 0 or 1} */
  public int fileStep() {
    return fileStep;
  }

  /** {@return the ranks that one step moves: −1, 0 or 1} */
  public int rankStep() {
    return rankStep;
  }
}
