package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TableEntry;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.Arrays;

/**
 * One thread's way from the root to the node being searched, and all that can be known of a node
 * without searching it: whether the game is over, its evaluation, and what the table says.
 */
final class SearchStack {
  /** The {@link #verdict} on a node that has to be searched. */
  static final int UNDECIDED = Integer.MIN_VALUE;

  private final Frame[] nodes = new Frame[Scores.MAX_PLY + 1];
  private final History[] historyBySide = {new History(), new History()};
  private final NodeCounter meter = new NodeCounter();
  private final Evaluator evaluator;
  private final TranspositionTable table;
  private DrawDetector draws = DrawDetector.NONE;
  private Noise noise = Noise.NONE;
  private int deepestPly;

  SearchStack(Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    this.evaluator = evaluator;
    this.table = table;
    ThreatCache cache = new ThreatCache();
    Arrays.setAll(nodes, ply -> new Frame(ply, cache, evaluator, historyBySide[0], parameters));
  }

  void start(SearchTask task, SearchBudget budget) {
    draws = task.draws();
    noise = task.noise();
    deepestPly = 0;
    meter.start(budget);
    for (Frame node : nodes) {
      node.reset(historyBySide[(task.side() + node.ply) & 1]);
    }
    root().position.set(task.mine(), task.theirs());
    root().hash = Hashing.of(task.mine(), task.theirs());
  }

  void forget() {
    for (History history : historyBySide) {
      history.clear();
    }
  }

  Frame root() {
    return nodes[0];
  }

  /** The line that begins with the root turn last searched. */
  ImmutableIntArray lineAfter(int rootTurn) {
    root().setLine(rootTurn, nodes[1]);
    return root().copyLine();
  }

  Frame play(Frame parent, int turn) {
    Frame child = nodes[parent.ply + 1];
    child.position.setAfter(parent.position, turn);
    meter.count();
    child.hash = Hashing.of(child.position.mine(), child.position.theirs());
    deepestPly = Math.max(deepestPly, child.ply);
    return child;
  }

  /** The score of a node that needs no search, or else {@link #UNDECIDED}. */
  int verdict(Frame node, boolean principal) {
    BoardState position = node.position;
    node.clearLine();
    if (position.isLost()) {
      return Scores.lossAt(node.ply);
    }
    if (draws.isDraw(nodes, node.ply)) {
      return Scores.DRAW;
    }
    if (position.canWinNow()) {
      if (principal) {
        node.setLine(position.winningTurn());
      }
      return Scores.winAt(node.ply + 1);
    }
    return node.ply == Scores.MAX_PLY ? evaluate(node) : UNDECIDED;
  }

  /** Whether the turn that led to a node loses at once. Such a turn does not count as tried. */
  boolean isBlunder(Frame child) {
    return child.position.canWinNow()
        && !child.position.isLost()
        && !draws.isDraw(nodes, child.ply);
  }

  int evaluate(Frame node) {
    return evaluator.evaluate(node.position) + noise.at(node.hash);
  }

  long recall(Frame node) {
    return table.probe(key(node));
  }

  /** Whether an entry, whose score counted from the root is given, answers a null window. */
  boolean settles(long entry, int score, int depth, int beta, boolean fullWidth) {
    int bound = score >= beta ? TableEntry.LOWER_BOUND : TableEntry.UPPER_BOUND;
    if (!TableEntry.hasBound(entry, bound)) {
      return false;
    }
    // A proof holds at any depth. Anything else must come from a search at least as thorough.
    return (score >= beta ? Scores.isWin(score) : Scores.isLoss(score))
        ? draws.allows(score)
        : TableEntry.depth(entry) >= depth && (!fullWidth || TableEntry.isFullWidth(entry));
  }

  void remember(Frame node, int turn, int score, int depth, int bound, boolean fullWidth) {
    table.store(
        key(node), TableEntry.of(turn, Scores.lengthen(score, -node.ply), depth, bound, fullWidth));
  }

  boolean isExhausted() {
    return meter.isExhausted();
  }

  /** Brings the budget's count of nodes up to date. */
  void settleNodes() {
    meter.settle();
  }

  int deepestPly() {
    return deepestPly;
  }

  /** The noise's seed keeps a rival from borrowing what other searches have seen. */
  private long key(Frame node) {
    return node.hash ^ draws.salt(node.ply) ^ noise.seed();
  }
}
