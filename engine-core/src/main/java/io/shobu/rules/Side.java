package io.shobu.rules;

/** One of the two players. */
public enum Side {
  /** Moves first. Its home boards are 0 and 1. */
  BLACK,
  /** Moves second. Its home boards are 2 and 3. */
  WHITE;

  /** {@return the other player} */
  public Side opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** {@return "Black" or "White"} */
  @Override
  public String toString() {
    return this == BLACK ? "Black" : "White";
  }

  /** The side's number among the bit sets. */
  int index() {
    return this == BLACK ? 0 : 1;
  }
}
