package io.shobu.bench.selfplay.shard;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;

import io.shobu.bench.network.BundledNetworks;
import io.shobu.bench.network.EvaluatorSpec;
import java.io.Serializable;

/**
 * All that decides which games a self-play run holds.
 *
 * @param nodes the search's limit for each turn
 * @param network the {@link EvaluatorSpec#checksum} of the evaluation
 */
public record SelfPlaySettings(long seed, int nodes, int gamesPerShard, int network)
    implements Serializable {
  /** Keeps a shard small enough to read into memory whole. */
  public static final int MAX_GAMES_PER_SHARD = 50_000;

  public SelfPlaySettings {
    checkInput(nodes >= 1, "the nodes for a turn must be at least 1, not %s", nodes);
    checkInput(
        gamesPerShard >= 1 && gamesPerShard <= MAX_GAMES_PER_SHARD,
        "the games in a shard must be from 1 to %s, not %s",
        MAX_GAMES_PER_SHARD,
        gamesPerShard);
  }

  /** Whether a run with these settings may add to games that were stored with others. */
  boolean continues(SelfPlaySettings stored) {
    return stored.equals(new SelfPlaySettings(seed, nodes, gamesPerShard, stored.network))
        && BundledNetworks.continuedBy(network).contains(stored.network);
  }

  @Override
  public String toString() {
    return format(
        "seed %d, %d nodes, %d games a shard, network %s",
        seed, nodes, gamesPerShard, network == 0 ? "hand" : format("%08x", network));
  }
}
