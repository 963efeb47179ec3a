package io.shobu.bench.match;

import io.shobu.bench.match.results.WinDrawLoss;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.json.NotABean;

/** One player's games, against one opponent or against all. Immutable. */
@NotABean
public final class Performance {
  private final WinDrawLoss games;
  private final Pentanomial pairs;

  Performance(WinDrawLoss games, Pentanomial pairs) {
    this.games = games;
    this.pairs = pairs;
  }

  /** {@return the games won} */
  public int wins() {
    return games.wins();
  }

  /** {@return the games drawn} */
  public int draws() {
    return games.draws();
  }

  /** {@return the games lost} */
  public int losses() {
    return games.losses();
  }

  /** {@return the share of the points, from 0 to 1; one half before any game} */
  public double score() {
    return games.score();
  }

  /** {@return the lead that the finished pairs imply} */
  public EloEstimate elo() {
    return pairs.elo();
  }

  /** {@return the likelihood of superiority: the chance, from 0 to 1, of being the stronger} */
  public double los() {
    return pairs.los();
  }

  /** {@return text such as "+6 =1 -3"} */
  @Override
  public String toString() {
    return games.toString();
  }
}
