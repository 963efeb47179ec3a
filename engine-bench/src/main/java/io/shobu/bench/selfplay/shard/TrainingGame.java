package io.shobu.bench.selfplay.shard;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A self-play game, with everything in the view of whoever is to move.
 *
 * @param mine the first mover's stones
 * @param theirs the other side's
 * @param turns the packed turns played
 * @param scores what the search thought before each turn
 * @param halfPoints the first mover's result: 0 for a loss, 1 for a draw, 2 for a win
 */
public record TrainingGame(
    long mine, long theirs, ImmutableIntArray turns, ImmutableIntArray scores, int halfPoints) {}
