package io.shobu.bench.match.config;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.LocalSearcher;
import io.shobu.bench.selfplay.Openings;
import io.shobu.rules.Position;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The opening of each round, as SFEN. Past the end of the list, it is used again from the start.
 * Saved games depend on it, so it only grows, and never under a round that has been played.
 */
public final class OpeningOrder {
  /** Few enough to make in a moment, and enough that the folder's list is seldom rewritten. */
  private static final int FRESH_AT_A_TIME = 20;

  private static final int JUDGE_NODES = 2_000;
  private static final int LEVEL_MARGIN = 50;

  private final List<String> openings = new ArrayList<>();
  private final Set<String> distinct = new HashSet<>();
  private final BitSet reused = new BitSet();
  private final Set<Long> classes = new HashSet<>();
  private int classified;

  public OpeningOrder(List<String> stored) {
    stored.forEach(this::add);
  }

  public List<String> list() {
    return List.copyOf(openings);
  }

  public int size() {
    return openings.size();
  }

  public String of(int round) {
    return openings.get(round % size());
  }

  /** Whether an earlier round has the same opening. */
  public boolean isReused(int round) {
    return round >= size() || reused.get(round);
  }

  /** Whether any later round in the list has an opening of its own. */
  public boolean hasNewAfter(int round) {
    return reused.nextClearBit(round + 1) < size();
  }

  /** Adds the match's next openings that are not used yet, up to one for each round. */
  public void addUnused(MatchConfig config, int playedRounds) {
    Multiset<String> toSkip = HashMultiset.create(openings);
    for (Position position : config.openings().shuffled(config.seed())) {
      if (Math.max(size(), playedRounds) < config.pairs() && !toSkip.remove(position.toString())) {
        fix(playedRounds);
        add(position.toString());
      }
    }
  }

  /** Adds level openings that the match has not seen in any mirror image. */
  public void addFresh(long seed, int playedRounds) {
    fix(playedRounds);
    for (; classified < size(); classified++) {
      classes.add(Openings.classOf(Position.parse(of(classified))));
    }
    LocalSearcher judge = new LocalSearcher(EvaluatorSpec.bundled());
    int wanted = size() + FRESH_AT_A_TIME;
    // Each group has numbers of its own, so that it is the same after resuming.
    for (long number = (long) size() << Integer.SIZE; size() < wanted; number++) {
      Position position = Openings.balanced(seed, number, judge, JUDGE_NODES, LEVEL_MARGIN);
      if (classes.add(Openings.classOf(position))) {
        add(position.toString());
      }
    }
  }

  /** Spells out the rounds that were played by going through the list again. */
  private void fix(int playedRounds) {
    for (int period = size(); size() < playedRounds; ) {
      add(openings.get(size() % period));
    }
  }

  private void add(String opening) {
    reused.set(size(), !distinct.add(opening));
    openings.add(opening);
  }
}
