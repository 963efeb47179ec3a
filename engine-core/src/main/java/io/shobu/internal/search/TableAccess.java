package io.shobu.internal.search;

import io.shobu.internal.search.tt.TableEntry;
import io.shobu.internal.search.tt.TranspositionTable;

/** How one search uses the transposition table: its keys, its cutoffs and its distances to wins. */
final class TableAccess {
  private final TranspositionTable table;
  private DrawDetector draws = DrawDetector.NONE;
  private long noiseSeed;

  TableAccess(TranspositionTable table) {
    this.table = table;
  }

  void start(SearchTask task) {
    draws = task.draws();
    noiseSeed = task.noise().seed();
  }

  long probe(Frame node) {
    return table.probe(key(node));
  }

  /** Whether an entry, whose score counted from the root is given, answers a null window. */
  boolean isCutoff(long entry, int score, int depth, int beta, boolean fullWidth) {
    int bound = score >= beta ? TableEntry.LOWER_BOUND : TableEntry.UPPER_BOUND;
    if (!TableEntry.hasBound(entry, bound)) {
      return false;
    }
    // A proof holds at any depth. Anything else must come from a search at least as thorough.
    return (score >= beta ? Scores.isWin(score) : Scores.isLoss(score))
        ? draws.isBeforeTurnLimit(score)
        : TableEntry.depth(entry) >= depth && (!fullWidth || TableEntry.isFullWidth(entry));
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
