package io.shobu.internal.search;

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
  private static final int ITERATIONS_AT_ONCE = 4;

  private final int thread;
  private final NodeCounter counter = new NodeCounter();
  private final SearchStack stack;
  private final NodeScorer scorer;
  private final TableAccess table;
  private final TreeSearch tree;
  private final int aspirationWindow;
  private final RootTurns rootTurns;
  private final LineFinder lineFinder;
  private SearchProgress progress = new SearchProgress(1, SearchBudget.ofNodes(0), result -> {});

  /** Whether unlikely turns of the root may wait for a later iteration. */
  private boolean mayDefer;

  private int lines;
  private int finishedDepth;

  /** A searcher that works alone. */
  public Searcher(Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    this(0, evaluator, table, parameters);
  }

  /** One of the threads of {@link LazySmp}, numbered from 0. */
  Searcher(int thread, Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    this.thread = thread;
    stack = new SearchStack(evaluator, counter, parameters);
    scorer = new NodeScorer(stack, evaluator);
    this.table = new TableAccess(table);
    tree = new TreeSearch(stack, scorer, this.table, counter, parameters);
    rootTurns = new RootTurns(stack, scorer, counter, parameters);
    lineFinder = new LineFinder(stack, scorer, this.table, tree, counter);
    aspirationWindow = parameters.get(Parameter.ASPIRATION_WINDOW);
  }

  /** Clears the history heuristic and the cached evaluations, but not the transposition table. */
  public void forget() {
    stack.clearHistory();
    scorer.forget();
  }

  /** Searches alone until the task is done or the budget spent, reporting its progress. */
  public SearchResult search(
      SearchTask task, SearchBudget budget, Consumer<SearchResult> listener) {
    SearchProgress own = new SearchProgress(1, budget, listener);
    run(task, budget, own);
    return own.best();
  }

  /** Searches until any of the threads that share the progress is done. */
  void run(SearchTask task, SearchBudget budget, SearchProgress shared) {
    start(task, budget, shared);
    boolean done = false;
    while (!done && finishedDepth < task.depth() && !counter.isExhausted()) {
      boolean fullWidth = rootTurns.areDecidedWithin(lines, Integer.MAX_VALUE);
      if (!iterate(Math.min(finishedDepth + 1 + lookAhead(), task.depth()))) {
        break;
      }
      // A full-width iteration as deep as the longest line has made every distance exact.
      done =
          (fullWidth && rootTurns.areDecidedWithin(lines, finishedDepth))
              || task.isWinSought(rootTurns.get(0).score())
              || !budget.allowsIteration(progress.stableIterations(), rootTurns.size() == 1);
      catchUp();
    }
    if (!done && task.winPlies() > 0 && !counter.isExhausted()) {
      searchForWin(task.winPlies());
    }
    counter.flush();
  }

  private void start(SearchTask task, SearchBudget budget, SearchProgress shared) {
    progress = shared;
    counter.start(budget, thread == 0 ? shared::reportIfDue : () -> {});
    stack.start(task);
    scorer.start(task);
    table.start(task, shared.isShared());
    rootTurns.order(task.turns(), task.lines());
    // Further lines are often unlikely ones, and a rival must be free to prefer a poor turn.
    mayDefer = task.lines() == 1 && task.noise().amplitude() == 0;
    lines = Math.min(task.lines(), rootTurns.size());
    finishedDepth = 0;
    offer(0);
  }

  /** The tree is too narrow to share, so threads spread over several iterations instead. */
  private int lookAhead() {
    return thread % ITERATIONS_AT_ONCE;
  }

  /** Goes on from another thread's result, if that is ahead. */
  private void catchUp() {
    SearchResult best = progress.best();
    if (best.depth() > finishedDepth) {
      finishedDepth = best.depth();
      rootTurns.adopt(best.lines());
    }
  }

  /** Returns whether the iteration was completed. */
  private boolean iterate(int depth) {
    for (int place = 0; place < lines && !counter.isExhausted(); place++) {
      searchPlace(place, depth);
    }
    if (counter.isExhausted()) {
      return false;
    }
    rootTurns.sortBestLines(lines);
    finishedDepth = depth;
    counter.flush();
    offer(depth);
    if (thread == 0) {
      progress.reportNews();
    }
    return true;
  }

  /** The iterations may have pruned a win. A window that asks only about wins prunes nothing. */
  private void searchForWin(int plies) {
    int alpha = Scores.winAt(plies + 1);
    if (rootTurns.get(0).score() <= alpha) {
      searchTurns(0, plies, alpha, Scores.INFINITY);
    }
  }

  /** Finds the turn for a place, in an aspiration window that widens until the score is inside. */
  private void searchPlace(int place, int depth) {
    int expected = rootTurns.get(place).score();
    boolean narrow = depth >= MIN_ASPIRATION_DEPTH && !Scores.isLoss(expected);
    int margin = aspirationWindow;
    int alpha = narrow ? expected - margin : -Scores.INFINITY;
    int beta =
        narrow ? expected + margin : Scores.isLoss(expected) ? expected + 1 : Scores.INFINITY;
    while (!Scores.isWin(rootTurns.get(place).score())) {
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
    // A win stands, so only a faster one is looked for.
    searchTurns(place, depth, rootTurns.get(place).score(), Scores.INFINITY);
  }

  /** Searches the turns from a place on. Each one that raises alpha moves up to that place. */
  private int searchTurns(int place, int depth, int floor, int beta) {
    int alpha = floor;
    int best = -Scores.INFINITY;
    int tried = 0;
    for (int i = place; i < rootTurns.size() && best < beta; i++) {
      RootTurn turn = rootTurns.get(i);
      if (mayDefer && !Scores.isLoss(best) && tree.isDeferred(turn, i, depth, alpha, beta)) {
        continue;
      }
      int score = tree.searchRootTurn(turn, tried++, depth, alpha, beta);
      if (counter.isExhausted()) {
        if (place == 0 && i > 0 && Scores.isLoss(best)) {
          preferUnsearched(i, depth);
        }
        break;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        promote(i, place, score, beta, depth);
      }
    }
    return best;
  }

  /** Moves a turn up to a place. A score that reaches beta is a bound, and comes with no line. */
  private void promote(int from, int place, int score, int beta, int depth) {
    int turn = rootTurns.get(from).turn();
    Variation line =
        score >= beta
            ? lineFinder.forBound(turn, score, beta, depth)
            : lineFinder.forExact(new Variation(score, stack.lineAfter(turn)), depth);
    rootTurns.promote(from, place, line);
    // A loss is the position's score only once every turn has been searched, and to do better than
    // some loss says nothing yet.
    if (!Scores.isLoss(line.score()) && !Scores.isLoss(beta)) {
      offerUnfinished(depth);
    }
  }

  /**
   * Every turn searched loses, which proves nothing of the rest; so prefer one of those. The
   * position keeps the score that it was last searched to.
   */
  private void preferUnsearched(int first, int depth) {
    int score = progress.best().best().score();
    for (int i = first; i < rootTurns.size() && !Scores.isDecided(score); i++) {
      RootTurn turn = rootTurns.get(i);
      if (!Scores.isLoss(turn.score())) {
        rootTurns.promote(i, 0, lineFinder.forEstimate(turn.turn(), score, finishedDepth));
        offerUnfinished(depth);
        return;
      }
    }
  }

  /** Several lines of an unfinished iteration are a mix of depths, and count as the lesser. */
  private void offerUnfinished(int depth) {
    offer(lines == 1 ? depth : finishedDepth);
  }

  private void offer(int iteration) {
    SearchResult result =
        new SearchResult(rootTurns.bestLines(lines), finishedDepth, stack.selectiveDepth());
    progress.offer(thread, result, iteration);
  }
}
