package io.shobu.bench.match.game;

import java.io.Serializable;
import java.util.List;

/**
 * The unit of work: some opening pairs, with all that is needed to play them. A pair is never split
 * between batches, though a resumed one lacks the game that is already on disk.
 */
public record Batch(GameSettings settings, List<Pairing> pairings) implements Serializable {
  /** Copies the list. */
  public Batch {
    pairings = List.copyOf(pairings);
  }
}
