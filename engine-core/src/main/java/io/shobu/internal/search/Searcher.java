package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.eval.Evaluator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Iterative deepening at the root, for one thread. */
public final class Searcher {
  private static final int MIN_ASPIRATION_DEPTH = 4;
  private static final int WINDOW_GROWTH = 2;
  private static final Comparator<Variation> BEST_FIRST =
      Comparator.comparingInt(line -> -line.score());

  private final Path path;
  private final TreeSearch tree;
  private final int aspirationWindow;

  /** Every root turn, in the order to try them. Only the leading lines have exact scores. */
  private final List<Variation> ranking = new ArrayList<>();

  public Searcher(Evaluator evaluator, Table table, Parameters parameters) {
    path = new Path(evaluator, table, parameters);
    tree = new TreeSearch(path, parameters);
    aspirationWindow = parameters.get(Parameter.ASPIRATION_WINDOW);
  }

  /** Drops what earlier searches taught about ordering turns. The table is not touched. */
  public void forget() {
    path.forget();
  }

  /** Searches until the task is done or the budget spent, reporting each iteration. */
  public Findings search(Task task, Budget budget, Consumer<Findings> progress) {
    path.start(task, budget);
    rankAtAGlance(task.turns());
    int lines = Math.min(task.lines(), ranking.size());
    int depth = 0;
    int stableIterations = 0;
    while (depth < task.depth() && !path.isExhausted()) {
      int previousBest = ranking.get(0).firstTurn();
      boolean fullWidth = areDecidedWithin(lines, Integer.MAX_VALUE);
      if (!iterate(lines, depth + 1)) {
        break;
      }
      depth++;
      path.settleNodes();
      progress.accept(findings(lines, depth));
      stableIterations = ranking.get(0).firstTurn() == previousBest ? stableIterations + 1 : 0;
      // A full-width iteration as deep as the longest line has made every distance exact.
      if ((fullWidth && areDecidedWithin(lines, depth))
          || !budget.allowsIteration(stableIterations, ranking.size() == 1)) {
        break;
      }
    }
    path.settleNodes();
    return findings(lines, depth);
  }

  /** Even with no time at all, this takes a win in one and avoids a loss in one. */
  private void rankAtAGlance(ImmutableIntArray turns) {
    ranking.clear();
    for (int i = 0; i < turns.length(); i++) {
      Node child = path.play(path.root(), turns.get(i));
      int verdict = path.verdict(child, true);
      int score = verdict == Path.UNDECIDED ? estimate(child) : verdict;
      ranking.add(new Variation(-score, lineAfter(turns.get(i))));
    }
    ranking.sort(BEST_FIRST);
  }

  /** Once the budget is spent, a turn ranks below those that there was time to judge. */
  private int estimate(Node child) {
    return path.isExhausted() && !ranking.isEmpty() ? Evaluator.LIMIT : path.evaluate(child);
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
    ranking.subList(0, lines).sort(BEST_FIRST);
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
      int turn = ranking.get(i).firstTurn();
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
        promote(i, place, new Variation(asReported(score, beta), lineAfter(turn)));
      }
    }
    return best;
  }

  /** Every turn searched loses, which proves nothing of the rest; so prefer one of those. */
  private void hopeInUnsearched(int first, int place) {
    for (int i = first; i < ranking.size(); i++) {
      if (!Scores.isLoss(ranking.get(i).score())) {
        ImmutableIntArray turn = ImmutableIntArray.of(ranking.get(i).firstTurn());
        promote(i, place, new Variation(-Evaluator.LIMIT, turn));
        return;
      }
    }
  }

  private void promote(int from, int to, Variation line) {
    ranking.remove(from);
    ranking.add(to, line);
  }

  /** A turn that is only known to do better than some loss must not be reported as losing. */
  private static int asReported(int score, int beta) {
    return score >= beta && Scores.isLoss(score) ? -Evaluator.LIMIT : score;
  }

  private boolean areDecidedWithin(int lines, int plies) {
    for (Variation line : ranking.subList(0, lines)) {
      if (!Scores.isDecided(line.score()) || Scores.distance(line.score()) > plies) {
        return false;
      }
    }
    return true;
  }

  private ImmutableIntArray lineAfter(int turn) {
    return ImmutableIntArray.copyOf(path.lineAfter(turn));
  }

  private Findings findings(int lines, int depth) {
    return new Findings(ImmutableList.copyOf(ranking.subList(0, lines)), depth, path.deepestPly());
  }
}
