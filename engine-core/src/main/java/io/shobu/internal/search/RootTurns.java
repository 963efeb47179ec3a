package io.shobu.internal.search;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.ordering.TurnPicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every turn of the root, in the order to try them. Only the leading lines have exact scores. */
final class RootTurns {
  private static final Comparator<RootTurn> BEST_FIRST =
      Comparator.comparingInt(turn -> -turn.score());

  private final SearchStack path;
  private final List<RootTurn> turns = new ArrayList<>();

  /** By packed turn; only the entries of the root's turns mean anything. */
  private final char[] gaps = new char[Turns.MASK + 1];

  RootTurns(SearchStack path) {
    this.path = path;
  }

  /** Even with no time at all, this puts a win in one first and a loss in one last. */
  void startAtAGlance(ImmutableIntArray given) {
    turns.clear();
    measureGaps();
    int least = given.stream().map(this::gapOf).min().orElseThrow();
    for (int i = 0; i < given.length(); i++) {
      int turn = given.get(i);
      Frame child = path.play(path.root(), turn);
      int verdict = path.verdict(child, true);
      int score = verdict == SearchStack.UNDECIDED ? estimate(child) : verdict;
      turns.add(new RootTurn(new Variation(-score, path.lineAfter(turn)), gapOf(turn) - least));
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

  void sortLeaders(int count) {
    turns.subList(0, count).sort(BEST_FIRST);
  }

  ImmutableList<Variation> leaders(int count) {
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

  private void measureGaps() {
    TurnPicker picker = path.root().picker;
    picker.start(Turns.NONE);
    for (int turn = picker.next(); turn != Turns.NONE; turn = picker.next()) {
      gaps[turn] = (char) picker.gap();
    }
  }

  private int gapOf(int turn) {
    return gaps[Turns.mergeTwin(path.root().position.theirs(), 0, turn)];
  }

  /** Once the budget is spent, a turn ranks below those that there was time to judge. */
  private int estimate(Frame child) {
    return path.isExhausted() && !turns.isEmpty() ? Evaluator.LIMIT : path.evaluate(child);
  }
}
