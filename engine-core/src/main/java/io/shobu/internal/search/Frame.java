package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.ordering.TurnPicker;
import io.shobu.internal.search.params.Parameters;
import java.util.Arrays;

/** The search's working state at one ply. Each is made once and used for every node at its ply. */
final class Frame {
  /** Only the first turns that failed are remembered for a penalty. */
  private static final int MAX_FAILURES = 32;

  final int ply;
  final BoardState position;
  final TurnPicker picker;

  /** The side to move's history. */
  History history;

  long hash;

  /** Of no meaning in a full-width search, which does not ask for it. */
  int staticEval;

  private final int[] failures = new int[MAX_FAILURES];
  private final int[] line = new int[Scores.MAX_PLY + 2];
  private int lineLength;

  Frame(int ply, ThreatCache cache, Evaluator evaluator, History history, Parameters parameters) {
    this.ply = ply;
    this.history = history;
    position = new BoardState(cache);
    picker = new TurnPicker(position, evaluator, history, parameters);
  }

  /** Readies the node for a new search, in which this history is its side's. */
  void reset(History history) {
    this.history = history;
    staticEval = 0;
    picker.use(history);
  }

  void addFailedTurn(int index, int turn) {
    if (index < MAX_FAILURES) {
      failures[index] = turn;
    }
  }

  /** Favours a turn that caused a beta cutoff, over the ones that were tried before it. */
  void updateHistory(int turn, int failed, int bonus) {
    history.reward(position, turn, bonus, bonus);
    for (int i = Math.min(failed, MAX_FAILURES) - 1; i >= 0; i--) {
      history.reward(position, failures[i], -bonus / 4, -bonus / 2);
    }
  }

  void clearLine() {
    lineLength = 0;
  }

  /** Makes the best line a single turn. */
  void setLine(int turn) {
    line[0] = turn;
    lineLength = 1;
  }

  /** Makes the best line a turn followed by the child's line. */
  void setLine(int turn, Frame child) {
    line[0] = turn;
    System.arraycopy(child.line, 0, line, 1, child.lineLength);
    lineLength = child.lineLength + 1;
  }

  /** The first turn of the best line, which must have one. */
  int bestTurn() {
    return line[0];
  }

  ImmutableIntArray copyLine() {
    return ImmutableIntArray.copyOf(Arrays.copyOf(line, lineLength));
  }
}
