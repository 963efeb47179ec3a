package io.shobu.internal.search;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.ordering.TurnPicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every turn of the root, in the order to try them. Only the leading lines have exact scores. */
final class RootTurns {
  private static final Comparator<RootTurn> BEST_FIRST =
      Comparator.comparingInt(turn -> -turn.score());

  private final SearchStack stack;
  private final NodeScorer scorer;
  private final NodeCounter counter;
  private final List<RootTurn> turns = new ArrayList<>();

  /** By packed turn; only the entries of the root's turns mean anything. */
  private final char[] gaps = new char[Turns.MASK + 1];

  RootTurns(SearchStack stack, NodeScorer scorer, NodeCounter counter) {
    this.stack = stack;
    this.scorer = scorer;
    this.counter = counter;
  }

  /** Even with no time at all, this puts a win in one first and a loss in one last. */
  void orderByStaticEval(ImmutableIntArray given) {
    turns.clear();
    measurePolicyGaps();
    int least = given.stream().map(this::gapOf).min().orElseThrow();
    for (int i = 0; i < given.length(); i++) {
      int turn = given.get(i);
      Frame child = stack.play(stack.root(), turn);
      int terminal = scorer.terminalScore(child, true);
      int score = terminal == NodeScorer.NOT_TERMINAL ? estimate(child) : terminal;
      turns.add(new RootTurn(new Variation(-score, stack.lineAfter(turn)), gapOf(turn) - least));
    }
    turns.sort(BEST_FIRST);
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

  void sortBestLines(int count) {
    turns.subList(0, count).sort(BEST_FIRST);
  }

  ImmutableList<Variation> bestLines(int count) {
    return turns.stream().limit(count).map(RootTurn::line).collect(toImmutableList());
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

  /** Once the budget is spent, a turn ranks below those that there was time to judge. */
  private int estimate(Frame child) {
    return counter.isExhausted() && !turns.isEmpty() ? Evaluator.LIMIT : scorer.staticEval(child);
  }
}
