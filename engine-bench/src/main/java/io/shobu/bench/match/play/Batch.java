package io.shobu.bench.match.play;

import java.io.Serializable;
import java.util.List;

/**
 * The unit of work: some opening pairs, with all that is needed to play them. A pair is never split
 * between batches, though a resumed one lacks the game that is already on disk.
 */
public record Batch(Conditions conditions, List<Fixture> fixtures) implements Serializable {
  /** Copies the list. */
  public Batch {
    fixtures = List.copyOf(fixtures);
  }
}
