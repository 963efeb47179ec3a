package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.json.NotABean;
import java.util.stream.IntStream;

/** How one player stands. Immutable. */
@NotABean
public final class PlayerResult {
  private final String name;
  private final EloEstimate rating;
  private final Performance total;
  private final ImmutableMap<String, Performance> byOpponent;
  private final int forfeits;
  private final boolean withdrawn;

  PlayerResult(Standing standing, Scoreboard board) {
    MatchConfig config = board.config();
    name = config.name(standing.engine());
    rating = board.rating(standing.engine());
    total = new Performance(standing.games(), standing.pairs());
    byOpponent =
        IntStream.range(0, config.engines().size())
            .boxed()
            .collect(
                toImmutableMap(
                    config::name,
                    other ->
                        new Performance(
                            standing.gamesAgainst(other), standing.pairsAgainst(other))));
    forfeits = standing.forfeits();
    withdrawn = config.isWithdrawn(standing.engine());
  }

  /** {@return the player's name} */
  public String name() {
    return name;
  }

  /**
   * {@return its rating from one fit of all pairs} Without an anchor, the ratings in the fit
   * average 0. A player who won or lost everything is outside it, and has an open bound.
   */
  public EloEstimate rating() {
    return rating;
  }

  /** {@return its games against all opponents together} */
  public Performance total() {
    return total;
  }

  /**
   * {@return its games against one opponent}
   *
   * @throws IllegalArgumentException if no player has that name
   */
  public Performance against(String opponent) {
    Performance games = byOpponent.get(opponent);
    checkArgument(games != null, "no player is called %s", opponent);
    return games;
  }

  /** {@return how many games it lost by misbehaving} */
  public int forfeits() {
    return forfeits;
  }

  /** {@return whether it has left the tournament} The games that it played still count. */
  public boolean isWithdrawn() {
    return withdrawn;
  }

  @Override
  public String toString() {
    return name + " " + total + ", rating " + rating;
  }
}
