package io.shobu.coach;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * The colours that a side's recent passive slides have fed. A passive slide on a light board feeds
 * an attack on a dark one, and the other way round.
 *
 * @param dark how many fed a dark board
 * @param light how many fed a light board
 */
public record Feeding(int dark, int light) {
  /** Refuses a negative count. */
  public Feeding {
    checkArgument(dark >= 0 && light >= 0, "a count of slides cannot be negative");
  }
}
