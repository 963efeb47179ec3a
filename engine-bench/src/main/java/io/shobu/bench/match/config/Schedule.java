package io.shobu.bench.match.config;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.Pairing;
import java.util.List;

/**
 * Who plays which game, from which opening. Each round gives every duel one pair from the same
 * opening, so a tournament that is cut short is still fair. Saved matches depend on this order.
 */
public final class Schedule {
  private final ImmutableList<MatchConfig.Matchup> matchups;
  private final ImmutableList<String> openings;
  private final int rounds;

  public Schedule(MatchConfig config, List<String> openings) {
    this.matchups = config.matchups();
    this.openings = ImmutableList.copyOf(openings);
    this.rounds = config.pairs();
  }

  public int games() {
    return 2 * rounds * matchups.size();
  }

  public int gamesPerRound() {
    return 2 * matchups.size();
  }

  public Pairing pairing(int index) {
    MatchConfig.Matchup matchup = matchups.get(index / 2 % matchups.size());
    String opening = openings.get(index / gamesPerRound() % openings.size());
    return index % 2 == 0
        ? new Pairing(index, matchup.first(), matchup.second(), opening)
        : new Pairing(index, matchup.second(), matchup.first(), opening);
  }
}
