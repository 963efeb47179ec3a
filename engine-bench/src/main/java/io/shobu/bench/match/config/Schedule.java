package io.shobu.bench.match.config;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.Pairing;

/**
 * Who plays which game, from which opening. Each round gives every duel one pair from the same
 * opening, so a tournament that is cut short is still fair. Saved matches depend on this order.
 */
public final class Schedule {
  private final ImmutableList<MatchConfig.Matchup> matchups;
  private final OpeningOrder openings;
  private final int rounds;

  public Schedule(MatchConfig config, OpeningOrder openings) {
    this.matchups = config.matchups();
    this.openings = openings;
    this.rounds = config.pairs();
  }

  public int games() {
    return 2 * rounds * matchups.size();
  }

  public OpeningOrder openings() {
    return openings;
  }

  /** The round of a game, from 0. */
  public int round(int index) {
    return index / 2 / matchups.size();
  }

  /** Who meets in a game. The first of them is Black in the first game of each pair. */
  public MatchConfig.Matchup matchup(int index) {
    return matchups.get(index / 2 % matchups.size());
  }

  /** The first game of two engines' pair in a round. */
  public int index(MatchConfig.Matchup matchup, int round) {
    return 2 * (round * matchups.size() + matchups.indexOf(matchup));
  }

  public Pairing pairing(int index) {
    MatchConfig.Matchup matchup = matchup(index);
    String opening = openings.of(round(index));
    return index % 2 == 0
        ? new Pairing(index, matchup.first(), matchup.second(), opening)
        : new Pairing(index, matchup.second(), matchup.first(), opening);
  }
}
