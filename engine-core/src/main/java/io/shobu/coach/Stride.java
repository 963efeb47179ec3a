package io.shobu.coach;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.shobu.rules.Direction;

/**
 * What the two slides of a turn have in common.
 *
 * @param direction which way they go
 * @param length how many squares they go, 1 or 2
 */
public record Stride(Direction direction, int length) {
  /** Refuses null, and any other length. */
  public Stride {
    requireNonNull(direction);
    checkArgument(length == 1 || length == 2, "a slide goes 1 or 2 squares, not %s", length);
  }
}
