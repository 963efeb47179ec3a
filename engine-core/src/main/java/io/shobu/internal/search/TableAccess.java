package io.shobu.internal.search;

import io.shobu.internal.search.tt.TableEntry;
import io.shobu.internal.search.tt.TranspositionTable;

/** How one search uses the transposition table: its keys, its cutoffs and its distances to wins. */
final class TableAccess {
  static final int NO_CUTOFF = Integer.MIN_VALUE;

  private final TranspositionTable table;
  private DrawDetector draws = DrawDetector.NONE;
  private long noiseSeed;
  private boolean shared;

  TableAccess(TranspositionTable table) {
    this.table = table;
  }

  void start(SearchTask task, boolean shared) {
    this.shared = shared;
    draws = task.draws();
    noiseSeed = task.noise().seed();
  }

  long probe(Frame node) {
    return table.probe(key(node));
  }

  /** Whether other threads are searching the same root. */
  boolean isShared() {
    return shared;
  }

  /** The score with which an entry answers a node's window, or else {@link #NO_CUTOFF}. */
  int cutoff(long entry, Frame node, int depth, int alpha, int beta, boolean fullWidth) {
    int score = Scores.lengthen(TableEntry.score(entry), node.ply);
    int bound =
        (score > alpha ? TableEntry.LOWER_BOUND : 0) | (score < beta ? TableEntry.UPPER_BOUND : 0);
    if (!TableEntry.hasBound(entry, bound)) {
      return NO_CUTOFF;
    }
    // A cutoff in a principal node loses its line. That pays only where threads would all search
    // the node, and the line of a win or a loss has to be whole.
    if (beta - alpha > 1 && (!shared || fullWidth || Scores.isDecided(score))) {
      return NO_CUTOFF;
    }
    // A proof holds at any depth. Anything else must come from a search at least as thorough.
    boolean holds =
        (score >= beta ? Scores.isWin(score) : Scores.isLoss(score))
            ? draws.isBeforeTurnLimit(score)
            : TableEntry.depth(entry) >= depth && (!fullWidth || TableEntry.isFullWidth(entry));
    return holds ? score : NO_CUTOFF;
  }

  /** The win that an entry proves for a node's mover, counted from the root; or else a draw. */
  int provedWin(long entry, Frame node) {
    int score = Scores.lengthen(TableEntry.score(entry), node.ply);
    boolean proved = Scores.isWin(score) && TableEntry.hasBound(entry, TableEntry.LOWER_BOUND);
    return proved ? score : Scores.DRAW;
  }

  void store(Frame node, int turn, int score, int depth, int bound, boolean fullWidth) {
    table.store(
        key(node), TableEntry.of(turn, Scores.lengthen(score, -node.ply), depth, bound, fullWidth));
  }

  /** The noise's seed keeps a rival from using what other searches have stored. */
  private long key(Frame node) {
    return node.hash ^ draws.salt(node.ply) ^ noiseSeed;
  }
}
