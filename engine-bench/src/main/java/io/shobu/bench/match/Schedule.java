package io.shobu.bench.match;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.play.Fixture;
import java.util.List;

/**
 * Who plays which game, from which opening. Each round gives every duel one pair from the same
 * opening, so a tournament that is cut short is still fair. Saved matches depend on this order.
 */
final class Schedule {
  private final ImmutableList<Plan.Duel> duels;
  private final ImmutableList<String> openings;
  private final int rounds;

  Schedule(Plan plan, List<String> openings) {
    this.duels = plan.duels();
    this.openings = ImmutableList.copyOf(openings);
    this.rounds = plan.pairs();
  }

  int games() {
    return 2 * rounds * duels.size();
  }

  int gamesPerRound() {
    return 2 * duels.size();
  }

  Fixture fixture(int index) {
    Plan.Duel duel = duels.get(index / 2 % duels.size());
    String opening = openings.get(index / gamesPerRound() % openings.size());
    return index % 2 == 0
        ? new Fixture(index, duel.first(), duel.second(), opening)
        : new Fixture(index, duel.second(), duel.first(), opening);
  }
}
