package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.tt.TableEntry;
import java.util.Optional;

/**
 * Makes a root turn's line whole. The search keeps a line only for an exact score, and even then
 * stops at a check that has no answer, or where another thread had been. The rest is read back from
 * the table.
 */
final class LineFinder {
  private final SearchStack stack;
  private final NodeScorer scorer;
  private final TableAccess table;
  private final TreeSearch tree;
  private final NodeCounter counter;

  LineFinder(
      SearchStack stack,
      NodeScorer scorer,
      TableAccess table,
      TreeSearch tree,
      NodeCounter counter) {
    this.stack = stack;
    this.scorer = scorer;
    this.table = table;
    this.tree = tree;
    this.counter = counter;
  }

  /** A principal variation of this depth, or to the end of the game if it is a win or a loss. */
  Variation forExact(Variation line, int depth) {
    return Scores.isDecided(line.score()) ? toEnd(line).orElseThrow() : toLength(line, depth);
  }

  /** The line of a turn that failed high. A win that cannot be shown is stated only as beta. */
  Variation forBound(int turn, int score, int beta, int depth) {
    if (!Scores.isWin(score)) {
      return forEstimate(turn, score, depth);
    }
    return toEnd(new Variation(score, ImmutableIntArray.of(turn)))
        .orElseGet(() -> forEstimate(turn, Math.min(beta, Scores.DECIDED - 1), depth));
  }

  Variation forEstimate(int first, int score, int length) {
    return toLength(new Variation(score, ImmutableIntArray.of(first)), length);
  }

  /** Continues a line to this length if it can, along the table's turns or else the likeliest. */
  private Variation toLength(Variation line, int length) {
    ImmutableIntArray.Builder turns = ImmutableIntArray.builder().addAll(line.turns());
    Frame node = endOf(line);
    while (node.ply < length && isOpen(node)) {
      int turn = expectedTurn(node);
      if (turn == Turns.NONE) {
        break;
      }
      turns.add(turn);
      node = stack.follow(node, turn);
    }
    return new Variation(line.score(), turns.build());
  }

  private Frame endOf(Variation line) {
    Frame node = stack.root();
    for (int i = 0; i < line.turns().length(); i++) {
      node = stack.follow(node, line.turns().get(i));
    }
    return node;
  }

  /** An estimate foresees no end of the game, so its line leads to none. */
  private int expectedTurn(Frame node) {
    node.picker.start(TableEntry.turn(table.probe(node)));
    int turn = node.picker.next();
    while (turn != Turns.NONE && !isOpen(stack.follow(node, turn))) {
      turn = node.picker.next();
    }
    return turn;
  }

  /** Continues a won or lost line to the end, unless the table has lost too much of the proof. */
  private Optional<Variation> toEnd(Variation line) {
    ImmutableIntArray.Builder turns = ImmutableIntArray.builder().addAll(line.turns());
    Frame node = endOf(line);
    int lastPly = Scores.distance(line.score());
    while (!node.position.isLost()) {
      boolean winnerMoves = (lastPly - node.ply) % 2 == 1;
      int turn = winnerMoves ? winningTurn(node, lastPly) : longestDefence(node, lastPly);
      if (turn == Turns.NONE) {
        return Optional.empty();
      }
      turns.add(turn);
      node = stack.follow(node, turn);
    }
    return Optional.of(new Variation(line.score(), turns.build()));
  }

  private int winningTurn(Frame node, int lastPly) {
    return knownWin(node, lastPly) >= Scores.winAt(lastPly) ? node.bestTurn() : Turns.NONE;
  }

  private int longestDefence(Frame node, int lastPly) {
    if (!isOpen(node)) {
      return Turns.NONE;
    }
    int slowestAllowed = Scores.winAt(lastPly);
    int longest = Turns.NONE;
    int slowestWin = Scores.INFINITY;
    node.picker.start(TableEntry.turn(table.probe(node)));
    for (int turn = node.picker.next();
        turn != Turns.NONE && slowestWin > slowestAllowed;
        turn = node.picker.next()) {
      int win = knownWin(stack.follow(node, turn), lastPly);
      if (win >= slowestAllowed && win < slowestWin) {
        slowestWin = win;
        longest = turn;
      }
    }
    return longest;
  }

  /** The mover's score, with its best turn, if a win by this ply is at hand; or else less. */
  private int knownWin(Frame node, int lastPly) {
    int terminal = scorer.terminalScore(node, true);
    if (terminal != NodeScorer.NOT_TERMINAL) {
      return terminal;
    }
    long entry = table.probe(node);
    int stored = table.provedWin(entry, node);
    if (stored >= Scores.winAt(lastPly)) {
      // The picker vouches that the table's turn is legal.
      node.picker.start(TableEntry.turn(entry));
      node.setLine(node.picker.next());
      return stored;
    }
    // What quiescence proves is not stored, and is quick to prove again.
    int score = counter.isExhausted() ? Scores.DRAW : tree.quiesce(node);
    return counter.isExhausted() ? Scores.DRAW : score;
  }

  private boolean isOpen(Frame node) {
    return scorer.terminalScore(node, false) == NodeScorer.NOT_TERMINAL;
  }
}
