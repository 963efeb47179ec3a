package io.shobu.bench.match.game;

import io.shobu.rules.Side;
import java.io.Serializable;

/**
 * A game to be played.
 *
 * @param index its place in the match, from 0; games 2n and 2n + 1 are pair n
 * @param black Black's index among the {@link GameSettings#engines}
 * @param white White's index
 * @param opening the first position, as SFEN
 */
public record Pairing(int index, int black, int white, String opening) implements Serializable {
  /** {@return the number by which people and files know the game, from 1} */
  public int number() {
    return index + 1;
  }

  /** {@return the index of the engine that plays a side} */
  public int engine(Side side) {
    return side == Side.BLACK ? black : white;
  }
}
