package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.function.Consumer;

/** Iterative deepening at the root, for one thread. */
public final class Searcher {
  private static final int MIN_ASPIRATION_DEPTH = 4;
  private static final int WINDOW_GROWTH = 2;

  private final SearchStack path;
  private final TreeSearch tree;
  private final int aspirationWindow;
  private final RootTurns ranking;

  /** Whether unlikely turns of the root may wait for a later iteration. */
  private boolean mayDefer;

  public Searcher(Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    path = new SearchStack(evaluator, table, parameters);
    tree = new TreeSearch(path, parameters);
    ranking = new RootTurns(path);
    aspirationWindow = parameters.get(Parameter.ASPIRATION_WINDOW);
  }

  /** Drops what earlier searches taught about ordering turns. The table is not touched. */
  public void forget() {
    path.forget();
  }

  /** Searches until the task is done or the budget spent, reporting each iteration. */
  public SearchResult search(
      SearchTask task, SearchBudget budget, Consumer<SearchResult> progress) {
    path.start(task, budget);
    ranking.startAtAGlance(task.turns());
    // Further lines are often unlikely ones, and a rival must be free to prefer a poor turn.
    mayDefer = task.lines() == 1 && task.noise().amplitude() == 0;
    int lines = Math.min(task.lines(), ranking.size());
    int depth = 0;
    int stableIterations = 0;
    while (depth < task.depth() && !path.isExhausted()) {
      int previousBest = ranking.get(0).turn();
      boolean fullWidth = ranking.areDecidedWithin(lines, Integer.MAX_VALUE);
      if (!iterate(lines, depth + 1)) {
        break;
      }
      depth++;
      path.settleNodes();
      progress.accept(findings(lines, depth));
      stableIterations = ranking.get(0).turn() == previousBest ? stableIterations + 1 : 0;
      // A full-width iteration as deep as the longest line has made every distance exact.
      if ((fullWidth && ranking.areDecidedWithin(lines, depth))
          || !budget.allowsIteration(stableIterations, ranking.size() == 1)) {
        break;
      }
    }
    path.settleNodes();
    return findings(lines, depth);
  }

  /** Returns whether the iteration was completed. */
  private boolean iterate(int lines, int depth) {
    for (int place = 0; place < lines && !path.isExhausted(); place++) {
      int expected = ranking.get(place).score();
      if (Scores.isWin(expected)) {
        searchTurns(place, depth, expected, Scores.INFINITY);
      } else {
        aspire(place, depth, expected);
      }
    }
    ranking.sortLeaders(lines);
    return !path.isExhausted();
  }

  /** Fills a place of the ranking, in a narrow window that widens until the score is inside. */
  private void aspire(int place, int depth, int expected) {
    boolean narrow = depth >= MIN_ASPIRATION_DEPTH && !Scores.isLoss(expected);
    int margin = aspirationWindow;
    int alpha = narrow ? expected - margin : -Scores.INFINITY;
    int beta =
        narrow ? expected + margin : Scores.isLoss(expected) ? expected + 1 : Scores.INFINITY;
    while (true) {
      int score = searchTurns(place, depth, alpha, beta);
      if (path.isExhausted() || (score > alpha && score < beta)) {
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
    for (int i = place; i < ranking.size() && best < beta; i++) {
      RootTurn turn = ranking.get(i);
      if (mayDefer && !Scores.isLoss(best) && tree.canWait(turn, i, depth, alpha, beta)) {
        continue;
      }
      int score = tree.searchRootTurn(turn, i - place, depth, alpha, beta);
      if (path.isExhausted()) {
        if (i > place && Scores.isLoss(best) && !Scores.isLoss(beta)) {
          hopeInUnsearched(i, place);
        }
        break;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        ranking.promote(
            i, place, new Variation(asReported(score, beta), path.lineAfter(turn.turn())));
      }
    }
    return best;
  }

  /** Every turn searched loses, which proves nothing of the rest; so prefer one of those. */
  private void hopeInUnsearched(int first, int place) {
    for (int i = first; i < ranking.size(); i++) {
      if (!Scores.isLoss(ranking.get(i).score())) {
        ImmutableIntArray turn = ImmutableIntArray.of(ranking.get(i).turn());
        ranking.promote(i, place, new Variation(-Evaluator.LIMIT, turn));
        return;
      }
    }
  }

  /** A turn that is only known to do better than some loss must not be reported as losing. */
  private static int asReported(int score, int beta) {
    return score >= beta && Scores.isLoss(score) ? -Evaluator.LIMIT : score;
  }

  private SearchResult findings(int lines, int depth) {
    return new SearchResult(ranking.leaders(lines), depth, path.deepestPly());
  }
}
