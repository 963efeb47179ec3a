package io.shobu.bench.match.config;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.shobu.bench.match.config.MatchConfig.Matchup;
import io.shobu.bench.match.game.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Who plays which game, from which opening. Each round gives every duel one pair from the same
 * opening, so a tournament that is cut short is still fair. A late entry's games come after all
 * that were planned before it, so that no game changes its number. Saved matches depend on this
 * order.
 */
public final class Schedule {
  /** The size that a tournament had before a late entry. */
  public record Stage(int engines, int pairs) {}

  /** Some duels' pairs in a range of rounds, round by round. */
  private record Block(
      int firstPair, ImmutableMap<Matchup, Integer> places, int firstRound, int endRound) {
    int endPair() {
      return firstPair + places.size() * (endRound - firstRound);
    }
  }

  private final List<Block> blocks = new ArrayList<>();
  private final OpeningOrder openings;
  private int pairs;

  public Schedule(MatchConfig config, List<Stage> earlier, OpeningOrder openings) {
    this.openings = openings;
    Set<Matchup> planned = Set.of();
    int rounds = 0;
    Stage now = new Stage(config.engines().size(), config.pairs());
    for (Stage stage : Iterables.concat(earlier, List.of(now))) {
      ImmutableList<Matchup> all = MatchConfig.matchups(stage.engines(), config.gauntlet());
      List<Matchup> late = new ArrayList<>(all);
      late.removeAll(planned);
      add(late, 0, rounds);
      add(all, rounds, stage.pairs());
      planned = Set.copyOf(all);
      rounds = stage.pairs();
    }
  }

  public int games() {
    return 2 * pairs;
  }

  public OpeningOrder openings() {
    return openings;
  }

  /** The round of a game, from 0. */
  public int round(int index) {
    Block block = blockOf(index);
    return block.firstRound() + (index / 2 - block.firstPair()) / block.places().size();
  }

  /** Who meets in a game. The first of them is Black in the first game of each pair. */
  public Matchup matchup(int index) {
    Block block = blockOf(index);
    List<Matchup> matchups = block.places().keySet().asList();
    return matchups.get((index / 2 - block.firstPair()) % matchups.size());
  }

  /** The first game of two engines' pair in a round. */
  public int index(Matchup matchup, int round) {
    for (Block block : blocks) {
      Integer place = block.places().get(matchup);
      if (place != null && round < block.endRound()) {
        return 2
            * (block.firstPair() + (round - block.firstRound()) * block.places().size() + place);
      }
    }
    throw new IllegalArgumentException(matchup + " has no round " + round);
  }

  public Pairing pairing(int index) {
    Matchup matchup = matchup(index);
    String opening = openings.of(round(index));
    return index % 2 == 0
        ? new Pairing(index, matchup.first(), matchup.second(), opening)
        : new Pairing(index, matchup.second(), matchup.first(), opening);
  }

  private void add(List<Matchup> matchups, int firstRound, int endRound) {
    ImmutableMap<Matchup, Integer> places =
        Maps.uniqueIndex(IntStream.range(0, matchups.size()).iterator(), matchups::get);
    Block block = new Block(pairs, places, firstRound, endRound);
    if (block.endPair() > pairs) {
      blocks.add(block);
      pairs = block.endPair();
    }
  }

  private Block blockOf(int index) {
    int at = 0;
    while (index / 2 >= blocks.get(at).endPair()) {
      at++;
    }
    return blocks.get(at);
  }
}
