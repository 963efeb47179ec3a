package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.ordering.TurnPicker;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every turn of the root, in the order to try them. Only the leading lines have exact scores. */
final class RootTurns {
  private static final Comparator<RootTurn> BEST_FIRST =
      Comparator.comparingInt(turn -> -turn.score());

  private static final Comparator<RootTurn> LIKELIEST_FIRST =
      Comparator.<RootTurn>comparingInt(turn -> Scores.isDecided(turn.score()) ? -turn.score() : 0)
          .thenComparingInt(RootTurn::gap);

  private final Comparator<RootTurn> mostPromisingFirst;
  private final SearchStack stack;
  private final NodeScorer scorer;
  private final NodeCounter counter;
  private final List<RootTurn> turns = new ArrayList<>();

  /** By packed turn; only the entries of the root's turns mean anything. */
  private final char[] gaps = new char[Turns.MASK + 1];

  RootTurns(SearchStack stack, NodeScorer scorer, NodeCounter counter, Parameters parameters) {
    int weight = parameters.get(Parameter.ROOT_POLICY_WEIGHT);
    mostPromisingFirst =
        Comparator.comparingInt(turn -> turn.gap() * weight / Parameter.WHOLE - turn.score());
    this.stack = stack;
    this.scorer = scorer;
    this.counter = counter;
  }

  /**
   * Orders the leading lines by static evaluation, and the rest by the policy too. If the budget
   * runs out first, only the {@code lines} that the policy likes best are kept. Either way a win in
   * one comes first and a loss in one last.
   */
  void order(ImmutableIntArray given, int lines) {
    turns.clear();
    measurePolicyGaps();
    Frame root = stack.root();
    root.staticEval = root.position.canWinNow() ? 0 : scorer.staticEval(root);
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < given.length(); i++) {
      least = Math.min(least, gapOf(given.get(i)));
    }
    for (int i = 0; i < given.length(); i++) {
      turns.add(score(given.get(i), gapOf(given.get(i)) - least, !counter.isExhausted()));
    }
    if (counter.isExhausted()) {
      turns.sort(LIKELIEST_FIRST);
      turns.subList(Math.min(lines, turns.size()), turns.size()).clear();
      turns.replaceAll(turn -> score(turn.turn(), turn.gap(), true));
    }
    turns.sort(BEST_FIRST);
    turns.subList(Math.min(lines, turns.size()), turns.size()).sort(mostPromisingFirst);
  }

  int size() {
    return turns.size();
  }

  RootTurn get(int place) {
    return turns.get(place);
  }

  /** Moves a turn up to a place, with what is now known of it. */
  void promote(int from, int to, Variation line) {
    turns.remove(from);
    turns.add(to, new RootTurn(line, 0));
  }

  /** Makes another thread's lines the leading ones. */
  void adopt(List<Variation> lines) {
    for (int place = 0; place < lines.size(); place++) {
      int turn = lines.get(place).firstTurn();
      promote(Iterables.indexOf(turns, known -> known.turn() == turn), place, lines.get(place));
    }
  }

  void sortBestLines(int count) {
    turns.subList(0, count).sort(BEST_FIRST);
  }

  ImmutableList<Variation> bestLines(int count) {
    List<RootTurn> leading = ImmutableList.sortedCopyOf(BEST_FIRST, turns.subList(0, count));
    return ImmutableList.copyOf(Lists.transform(leading, RootTurn::line));
  }

  /** Whether all leading lines are proved to end within so many plies. */
  boolean areDecidedWithin(int count, int plies) {
    for (RootTurn turn : turns.subList(0, count)) {
      if (!Scores.isDecided(turn.score()) || Scores.distance(turn.score()) > plies) {
        return false;
      }
    }
    return true;
  }

  private void measurePolicyGaps() {
    TurnPicker picker = stack.root().picker;
    picker.start(Turns.NONE);
    for (int turn = picker.next(); turn != Turns.NONE; turn = picker.next()) {
      gaps[turn] = (char) picker.gap();
    }
  }

  private int gapOf(int turn) {
    return gaps[Turns.mergeTwin(stack.root().position.theirs(), 0, turn)];
  }

  /** Unless {@code evaluate} is set, a turn that decides nothing is left with the score 0. */
  private RootTurn score(int turn, int gap, boolean evaluate) {
    Frame child = stack.play(stack.root(), turn);
    int reply = scorer.terminalScore(child, true);
    if (reply == NodeScorer.NOT_TERMINAL) {
      reply = evaluate ? scorer.staticEval(child) : 0;
    }
    return new RootTurn(new Variation(-reply, stack.lineAfter(turn)), gap);
  }
}
