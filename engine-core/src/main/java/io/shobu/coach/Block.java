package io.shobu.coach;

import static java.util.Objects.requireNonNull;

import io.shobu.rules.Slide;
import io.shobu.rules.Square;

/**
 * An attack that fails only because a second stone stands in the lane.
 *
 * @param attack the aggressive slide that cannot be played
 * @param stone the stone that it would shove
 * @param blocker the stone behind, of either side
 */
public record Block(Slide attack, Square stone, Square blocker) {
  /** Refuses null. */
  public Block {
    requireNonNull(attack);
    requireNonNull(stone);
    requireNonNull(blocker);
  }
}
