package io.shobu.coach;

import static java.util.Objects.requireNonNull;

import io.shobu.rules.Slide;
import io.shobu.rules.Square;

/**
 * An attack that would shove a stone off its board.
 *
 * @param attack the aggressive slide
 * @param stone the stone that would be lost
 */
public record Threat(Slide attack, Square stone) {
  /** Refuses null. */
  public Threat {
    requireNonNull(attack);
    requireNonNull(stone);
  }
}
