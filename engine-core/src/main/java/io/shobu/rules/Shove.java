package io.shobu.rules;

import static java.util.Objects.requireNonNull;

import io.shobu.json.NotABean;
import java.util.Optional;

/**
 * What an aggressive slide does to an opposing stone.
 *
 * @param from where the shoved stone stands
 * @param to where it ends, or empty if it leaves the board
 */
@NotABean
public record Shove(Square from, Optional<Square> to) {
  /** Refuses null. */
  public Shove {
    requireNonNull(from);
    requireNonNull(to);
  }
}
