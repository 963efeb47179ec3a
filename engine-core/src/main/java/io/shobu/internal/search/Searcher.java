package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.NodeCounter;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.function.Consumer;

/** Iterative deepening at the root, for one thread. */
public final class Searcher {
  private static final int MIN_ASPIRATION_DEPTH = 4;
  private static final int WINDOW_GROWTH = 2;

  private final NodeCounter counter = new NodeCounter();
  private final SearchStack stack;
  private final NodeScorer scorer;
  private final TableAccess table;
  private final TreeSearch tree;
  private final int aspirationWindow;
  private final RootTurns rootTurns;

  /** Whether unlikely turns of the root may wait for a later iteration. */
  private boolean mayDefer;

  public Searcher(Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    stack = new SearchStack(evaluator, counter, parameters);
    scorer = new NodeScorer(stack, evaluator);
    this.table = new TableAccess(table);
    tree = new TreeSearch(stack, scorer, this.table, counter, parameters);
    rootTurns = new RootTurns(stack, scorer, counter);
    aspirationWindow = parameters.get(Parameter.ASPIRATION_WINDOW);
  }

  /** Clears the history heuristic. The transposition table is not touched. */
  public void forget() {
    stack.clearHistory();
  }

  /** Searches until the task is done or the budget spent, reporting each iteration. */
  public SearchResult search(
      SearchTask task, SearchBudget budget, Consumer<SearchResult> progress) {
    counter.start(budget);
    stack.start(task);
    scorer.start(task);
    table.start(task);
    rootTurns.orderByStaticEval(task.turns());
    // Further lines are often unlikely ones, and a rival must be free to prefer a poor turn.
    mayDefer = task.lines() == 1 && task.noise().amplitude() == 0;
    int lines = Math.min(task.lines(), rootTurns.size());
    int depth = 0;
    int stableIterations = 0;
    while (depth < task.depth() && !counter.isExhausted()) {
      int previousBest = rootTurns.get(0).turn();
      boolean fullWidth = rootTurns.areDecidedWithin(lines, Integer.MAX_VALUE);
      if (!iterate(lines, depth + 1)) {
        break;
      }
      depth++;
      counter.flush();
      progress.accept(result(lines, depth));
      stableIterations = rootTurns.get(0).turn() == previousBest ? stableIterations + 1 : 0;
      // A full-width iteration as deep as the longest line has made every distance exact.
      if ((fullWidth && rootTurns.areDecidedWithin(lines, depth))
          || !budget.allowsIteration(stableIterations, rootTurns.size() == 1)) {
        break;
      }
    }
    counter.flush();
    return result(lines, depth);
  }

  /** Returns whether the iteration was completed. */
  private boolean iterate(int lines, int depth) {
    for (int place = 0; place < lines && !counter.isExhausted(); place++) {
      int expected = rootTurns.get(place).score();
      if (Scores.isWin(expected)) {
        searchTurns(place, depth, expected, Scores.INFINITY);
      } else {
        searchAspirationWindow(place, depth, expected);
      }
    }
    rootTurns.sortBestLines(lines);
    return !counter.isExhausted();
  }

  /** Finds the turn for a place, in a narrow window that widens until the score is inside. */
  private void searchAspirationWindow(int place, int depth, int expected) {
    boolean narrow = depth >= MIN_ASPIRATION_DEPTH && !Scores.isLoss(expected);
    int margin = aspirationWindow;
    int alpha = narrow ? expected - margin : -Scores.INFINITY;
    int beta =
        narrow ? expected + margin : Scores.isLoss(expected) ? expected + 1 : Scores.INFINITY;
    while (true) {
      int score = searchTurns(place, depth, alpha, beta);
      if (counter.isExhausted() || (score > alpha && score < beta)) {
        return;
      }
      margin *= WINDOW_GROWTH;
      if (score <= alpha) {
        alpha = Scores.isLoss(score) ? -Scores.INFINITY : score - margin;
      } else {
        beta = Scores.isDecided(score) ? Scores.INFINITY : score + margin;
      }
    }
  }

  /** Searches the turns from a place on. Each one that raises alpha moves up to that place. */
  private int searchTurns(int place, int depth, int floor, int beta) {
    int alpha = floor;
    int best = -Scores.INFINITY;
    for (int i = place; i < rootTurns.size() && best < beta; i++) {
      RootTurn turn = rootTurns.get(i);
      if (mayDefer && !Scores.isLoss(best) && tree.isDeferred(turn, i, depth, alpha, beta)) {
        continue;
      }
      int score = tree.searchRootTurn(turn, i - place, depth, alpha, beta);
      if (counter.isExhausted()) {
        if (i > place && Scores.isLoss(best) && !Scores.isLoss(beta)) {
          preferUnsearched(i, place);
        }
        break;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        rootTurns.promote(
            i, place, new Variation(asReported(score, beta), stack.lineAfter(turn.turn())));
      }
    }
    return best;
  }

  /** Every turn searched loses, which proves nothing of the rest; so prefer one of those. */
  private void preferUnsearched(int first, int place) {
    for (int i = first; i < rootTurns.size(); i++) {
      if (!Scores.isLoss(rootTurns.get(i).score())) {
        ImmutableIntArray turn = ImmutableIntArray.of(rootTurns.get(i).turn());
        rootTurns.promote(i, place, new Variation(-Evaluator.LIMIT, turn));
        return;
      }
    }
  }

  /** A turn that is only known to do better than some loss must not be reported as losing. */
  private static int asReported(int score, int beta) {
    return score >= beta && Scores.isLoss(score) ? -Evaluator.LIMIT : score;
  }

  private SearchResult result(int lines, int depth) {
    return new SearchResult(rootTurns.bestLines(lines), depth, stack.selectiveDepth());
  }
}
