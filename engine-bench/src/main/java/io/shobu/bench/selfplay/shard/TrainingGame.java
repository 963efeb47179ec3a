package io.shobu.bench.selfplay.shard;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.ImmutableIntArray;

/**
 * A self-play game, with everything in the view of whoever is to move.
 *
 * @param mine the first mover's stones
 * @param theirs the other side's
 * @param turns the packed turns played
 * @param scores what the search thought before each turn
 * @param halfPoints the first mover's result: 0 for a loss, 1 for a draw, 2 for a win
 * @param detours in the order of the turns that they leave
 */
public record TrainingGame(
    long mine,
    long theirs,
    ImmutableIntArray turns,
    ImmutableIntArray scores,
    int halfPoints,
    ImmutableList<Detour> detours) {
  /**
   * Training stops here, since a long shuffling game would otherwise outweigh many ordinary ones.
   */
  public static final int MAX_TURNS_USED = 80;

  /** The detours, by how many turns of the game come before them. */
  public ImmutableListMultimap<Integer, Detour> detoursByTurn() {
    return Multimaps.index(detours, Detour::after);
  }
}
