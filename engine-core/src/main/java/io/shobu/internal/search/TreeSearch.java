package io.shobu.internal.search;

import io.shobu.internal.board.Turns;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TableEntry;

/**
 * Principal-variation search below the root, for one thread. Scores are fail-soft, and mean nothing
 * once the node counter is exhausted.
 *
 * <p>A win or a loss is claimed only when proved: no turn is skipped until one has been found that
 * does not lose. A window that asks only about wins or only about losses turns all pruning off,
 * which is how distances become exact.
 */
final class TreeSearch {
  /** How many plies quiescence may add to a line. */
  private static final int QUIESCENCE_PLIES = 8;

  private static final int MAX_HISTORY_BONUS = History.LIMIT / 4;

  private final SearchStack stack;
  private final NodeScorer scorer;
  private final TableAccess table;
  private final NodeCounter counter;
  private final Pruning pruning;
  private final boolean selective;
  private final int historyBonus;
  private final int escapes;

  TreeSearch(
      SearchStack stack,
      NodeScorer scorer,
      TableAccess table,
      NodeCounter counter,
      Parameters parameters) {
    this.stack = stack;
    this.scorer = scorer;
    this.table = table;
    this.counter = counter;
    pruning = new Pruning(parameters);
    selective = parameters.isSelective();
    escapes = parameters.get(Parameter.ESCAPES);
    historyBonus = parameters.get(Parameter.HISTORY_BONUS);
  }

  /** Whether a turn of the root, at this place, is too unlikely to be worth a search yet. */
  boolean isDeferred(RootTurn turn, int place, int depth, int alpha, int beta) {
    return !isFullWidth(alpha, beta) && pruning.isUnlikelyAtRoot(turn.gap(), place, depth);
  }

  /** Searches one turn of the root, which comes after {@code tried} others. */
  int searchRootTurn(RootTurn turn, int tried, int depth, int alpha, int beta) {
    int reduction =
        isFullWidth(alpha, beta) ? 0 : pruning.reduction(depth, tried, turn.gap(), true);
    Frame child = stack.play(stack.root(), turn.turn());
    return searchChild(child, tried == 0, depth - 1, reduction, alpha, beta);
  }

  /** The score and line that quiescence alone gives a node. */
  int quiesce(Frame node) {
    return quiesce(node, QUIESCENCE_PLIES, -Scores.INFINITY, Scores.INFINITY);
  }

  private int search(Frame node, int depth, int alpha, int beta) {
    if (depth <= 0) {
      return quiesce(node, selective ? QUIESCENCE_PLIES : 0, alpha, beta);
    }
    int terminal = scorer.terminalScore(node, beta - alpha > 1);
    if (terminal != NodeScorer.NOT_TERMINAL) {
      return terminal;
    }
    // Mate distance pruning.
    int soonestLoss = Scores.lossAt(node.ply + 2);
    int soonestWin = Scores.winAt(node.ply + 1);
    if (soonestLoss >= beta || soonestWin <= alpha) {
      return soonestLoss >= beta ? soonestLoss : soonestWin;
    }

    boolean fullWidth = isFullWidth(alpha, beta);
    boolean mayPrune = beta - alpha == 1 && !fullWidth;
    node.staticEval = fullWidth ? 0 : scorer.staticEval(node);
    // Before the table's probe, which most such nodes then never have to wait for.
    if (mayPrune && pruning.isFarAboveBeta(node.staticEval, beta, depth)) {
      return node.staticEval;
    }
    long entry = table.probe(node);
    int known = table.cutoff(entry, node, depth, alpha, beta, fullWidth);
    if (known != TableAccess.NO_CUTOFF) {
      return known;
    }
    int tableTurn = TableEntry.turn(entry);
    int plies = fullWidth || tableTurn != Turns.NONE ? depth : pruning.depthWithoutTableTurn(depth);
    return mayPrune && node.position.checks() == 0
        ? searchShallowerIfAhead(node, tableTurn, plies, beta)
        : searchTurns(node, tableTurn, plies, alpha, beta);
  }

  /**
   * A null window, in which a mover that is above beta needs less depth to show that it stays so.
   */
  private int searchShallowerIfAhead(Frame node, int tableTurn, int depth, int beta) {
    if (pruning.triesProbCut(node.staticEval, beta, depth)) {
      int raised = pruning.probCutBeta(beta);
      int score = search(node, pruning.probCutDepth(depth), raised - 1, raised);
      if (score >= raised) {
        return score;
      }
    }
    return searchTurns(
        node, tableTurn, pruning.depthGivenLead(depth, node.staticEval - beta), beta - 1, beta);
  }

  private int searchTurns(Frame node, int tableTurn, int depth, int floor, int beta) {
    boolean principal = beta - floor > 1;
    int alpha = floor;
    int best = Scores.lossAt(node.ply + 2);
    int bestTurn = tableTurn;
    int tried = 0;
    node.picker.start(tableTurn);
    for (int turn = node.picker.next(); turn != Turns.NONE; turn = node.picker.next()) {
      boolean fullWidth = isFullWidth(alpha, beta);
      if (!fullWidth
          && !Scores.isLoss(best)
          && prunesRemainingTurns(node, tried, depth, alpha, principal)) {
        break;
      }
      Frame child = stack.play(node, turn);
      if ((tried > 0 || !principal) && scorer.losesAtOnce(child)) {
        continue;
      }
      int reduction = fullWidth ? 0 : pruning.reduction(depth, tried, node.picker.gap(), principal);
      int score = searchChild(child, tried == 0, depth - 1, reduction, alpha, beta);
      if (counter.isExhausted()) {
        return Scores.DRAW;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestTurn = turn;
        if (principal) {
          node.setLine(turn, child);
        }
        if (score >= beta) {
          node.updateHistory(turn, tried, Math.min(historyBonus * depth, MAX_HISTORY_BONUS));
          break;
        }
      }
      node.addFailedTurn(tried++, turn);
      int known = foundMeanwhile(node, depth, floor, beta);
      if (known != TableAccess.NO_CUTOFF) {
        return known;
      }
    }
    int bound =
        best >= beta
            ? TableEntry.LOWER_BOUND
            : best > floor ? TableEntry.EXACT : TableEntry.UPPER_BOUND;
    table.store(node, bestTurn, best, depth, bound, isFullWidth(floor, beta));
    return best;
  }

  /** The score of a node that another thread has finished while this one was in it, if one has. */
  private int foundMeanwhile(Frame node, int depth, int alpha, int beta) {
    return table.isShared() && depth > 1 && !isFullWidth(alpha, beta)
        ? table.cutoff(table.probe(node), node, depth, alpha, beta, false)
        : TableAccess.NO_CUTOFF;
  }

  /** The first turn gets the whole window. The others must first beat alpha in a null window. */
  private int searchChild(
      Frame child, boolean first, int depth, int reduction, int alpha, int beta) {
    if (!first) {
      int score = -search(child, depth - reduction, -alpha - 1, -alpha);
      if (score > alpha && reduction > 0 && depth > 0) {
        score = -search(child, depth, -alpha - 1, -alpha);
      }
      if (score <= alpha || beta - alpha == 1) {
        return score;
      }
    }
    return -search(child, depth, -beta, -alpha);
  }

  /** Quiescence search: plays out shove-offs and checks before it trusts the evaluation. */
  private int quiesce(Frame node, int pliesLeft, int alpha, int beta) {
    int terminal = scorer.terminalScore(node, beta - alpha > 1);
    if (terminal != NodeScorer.NOT_TERMINAL) {
      return terminal;
    }
    int standPat = leafScore(node);
    if (pliesLeft == 0) {
      return standPat;
    }
    if (node.position.checks() != 0) {
      if (!isFullWidth(alpha, beta) && pruning.isClearDespiteCheck(standPat, alpha, beta)) {
        return standPat;
      }
      node.picker.start(Turns.NONE);
      return searchQuiescenceTurns(
          node, Scores.lossAt(node.ply + 2), escapes, pliesLeft, alpha, beta);
    }
    if (standPat >= beta
        || node.position.mover().shoveOffs() == 0
        || pruning.isBeyondShoveOff(standPat, alpha)) {
      return standPat;
    }
    node.picker.startWithShoveOff();
    return searchQuiescenceTurns(node, standPat, 1, pliesLeft, alpha, beta);
  }

  private int leafScore(Frame node) {
    int own = scorer.staticEval(node);
    node.staticEval = selective ? pruning.tempered(own, stack.parentOf(node).staticEval) : own;
    return node.staticEval;
  }

  /**
   * Tries the picker's turns in quiescence, where the mover can be sure of {@code standPat}. The
   * evaluation foresees most of an exchange, so the likeliest few {@code turns} that hold are
   * enough.
   */
  private int searchQuiescenceTurns(
      Frame node, int standPat, int turns, int pliesLeft, int floor, int beta) {
    int best = standPat;
    int held = 0;
    for (int turn = node.picker.next(); turn != Turns.NONE; turn = node.picker.next()) {
      Frame child = stack.play(node, turn);
      if (scorer.losesAtOnce(child)) {
        continue;
      }
      int score = -quiesce(child, pliesLeft - 1, -beta, -Math.max(floor, best));
      if (score > best) {
        best = score;
        if (beta - floor > 1) {
          node.setLine(turn, child);
        }
      }
      if (best >= beta || (!Scores.isLoss(best) && ++held == turns) || counter.isExhausted()) {
        break;
      }
    }
    return best;
  }

  /** Turns come likeliest first, so once one is not worth trying, no later one is. */
  private boolean prunesRemainingTurns(
      Frame node, int tried, int depth, int alpha, boolean principal) {
    int gap = node.picker.gap() + (principal ? 0 : pruning.gapForDeficit(alpha - node.staticEval));
    if (pruning.isUnlikely(gap, depth, principal)) {
      return true;
    }
    return !principal
        && (pruning.isLate(tried, depth)
            || (node.position.checks() == 0 && pruning.isFutile(node.staticEval, alpha, depth)));
  }

  private boolean isFullWidth(int alpha, int beta) {
    return !selective || Scores.isWin(alpha) || Scores.isLoss(beta);
  }
}
