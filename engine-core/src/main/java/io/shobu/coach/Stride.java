package io.shobu.coach;

import io.shobu.rules.Direction;

/**
 * What the two slides of a turn have in common.
 *
 * @param direction which way they go
 * @param length how many squares they go, 1 or 2
 */
public record Stride(Direction direction, int length) {}
