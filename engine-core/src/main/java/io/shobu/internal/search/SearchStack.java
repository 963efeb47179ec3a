package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.params.Parameters;
import java.util.Arrays;

/** One thread's frames, from the root to the node being searched. */
final class SearchStack {
  private final Frame[] frames = new Frame[Scores.MAX_PLY + 1];
  private final History[] historyBySide = {new History(), new History()};
  private final NodeCounter counter;
  private int selectiveDepth;

  SearchStack(Evaluator evaluator, NodeCounter counter, Parameters parameters) {
    this.counter = counter;
    ThreatCache cache = new ThreatCache();
    Arrays.setAll(frames, ply -> new Frame(ply, cache, evaluator, historyBySide[0], parameters));
  }

  void start(SearchTask task) {
    selectiveDepth = 0;
    for (Frame frame : frames) {
      frame.reset(historyBySide[(task.side() + frame.ply) & 1]);
    }
    root().position.set(task.mine(), task.theirs(), task.side());
    root().hash = root().position.hash();
  }

  void clearHistory() {
    for (History history : historyBySide) {
      history.clear();
    }
  }

  Frame root() {
    return frames[0];
  }

  Frame parentOf(Frame node) {
    return frames[node.ply - 1];
  }

  long hashAt(int ply) {
    return frames[ply].hash;
  }

  /** The line that begins with the root turn last searched. */
  ImmutableIntArray lineAfter(int rootTurn) {
    root().setLine(rootTurn, frames[1]);
    return root().copyLine();
  }

  /** Sets up the next frame with the position after a turn, and counts it as a node. */
  Frame play(Frame parent, int turn) {
    counter.count();
    return follow(parent, turn);
  }

  /** The same for a position that is only looked at, and so is no node. */
  Frame follow(Frame parent, int turn) {
    Frame child = frames[parent.ply + 1];
    child.position.setAfter(parent.position, turn);
    child.hash = child.position.hash();
    selectiveDepth = Math.max(selectiveDepth, child.ply);
    return child;
  }

  int selectiveDepth() {
    return selectiveDepth;
  }
}
