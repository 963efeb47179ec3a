package io.shobu.internal.search;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.eval.Evaluator;

/** Scores a node without searching it: by the end of the game, or by the static evaluation. */
final class NodeScorer {
  /** The {@link #terminalScore} of a node that has to be searched. */
  static final int NOT_TERMINAL = Integer.MIN_VALUE;

  private final SearchStack stack;
  private final Evaluator evaluator;
  private final EvalCache cache = new EvalCache();
  private DrawDetector draws = DrawDetector.NONE;
  private Noise noise = Noise.NONE;

  NodeScorer(SearchStack stack, Evaluator evaluator) {
    this.stack = stack;
    this.evaluator = evaluator;
  }

  /** Forgets the evaluations, in case a caller's own evaluation has changed. */
  void forget() {
    cache.clear();
  }

  void start(SearchTask task) {
    draws = task.draws();
    noise = task.noise();
  }

  /** The score of a node that is lost, drawn or won in one, or else {@link #NOT_TERMINAL}. */
  int terminalScore(Frame node, boolean principal) {
    BoardState position = node.position;
    node.clearLine();
    if (position.isLost()) {
      return Scores.lossAt(node.ply);
    }
    if (draws.isDraw(stack, node.ply)) {
      return Scores.DRAW;
    }
    if (position.canWinNow()) {
      if (principal) {
        node.setLine(position.winningTurn());
      }
      return Scores.winAt(node.ply + 1);
    }
    return node.ply == Scores.MAX_PLY ? staticEval(node) : NOT_TERMINAL;
  }

  /** Whether the turn that led to a node loses at once. Such a turn does not count as tried. */
  boolean losesAtOnce(Frame child) {
    return child.position.canWinNow()
        && !child.position.isLost()
        && !draws.isDraw(stack, child.ply);
  }

  int staticEval(Frame node) {
    int score = cache.probe(node.hash);
    if (score == EvalCache.MISS) {
      score = evaluator.evaluate(node.position);
      cache.store(node.hash, score);
    }
    return score + noise.at(node.hash);
  }
}
