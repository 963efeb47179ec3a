package io.shobu.protocol.session;

import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** Chooses turns for the protocols that have no clock and no draws. */
@FunctionalInterface
public interface TurnChooser {
  /**
   * A legal turn in a position that has one.
   *
   * @param askedAt when the request arrived, by {@link System#nanoTime}
   */
  Turn choose(Position position, long askedAt);

  /** Does slow preparation now, while the client is willing to wait. */
  default void prepare() {}

  /** Forgets the game so far. */
  default void newGame() {}

  /** Always plays the first legal turn in ASCII order, as USP's reference engines do. */
  static TurnChooser firstLegal() {
    return (position, askedAt) -> position.legalTurns().get(0);
  }
}
