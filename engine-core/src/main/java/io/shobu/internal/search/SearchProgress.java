package io.shobu.internal.search;

import static java.util.Objects.requireNonNull;

import io.shobu.internal.search.limits.SearchBudget;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one search have found so far, and when to tell the listener. Any thread may
 * offer a result; only the first thread calls the listener.
 */
final class SearchProgress {
  /** Before this, the next iteration ends too soon for an earlier report to be of any use. */
  private static final long FIRST_EARLY_REPORT = Duration.ofMillis(50).toNanos();

  /** Leaves a margin below the second that is promised. */
  private static final long MAX_SILENCE = Duration.ofMillis(950).toNanos();

  private final int threads;
  private final SearchBudget budget;
  private final Consumer<SearchResult> listener;
  private volatile @Nullable SearchResult best;
  private volatile boolean hasNews;
  private int bestThread;
  private int bestIteration;
  private int finishedTurn;
  private volatile int stableIterations;
  private long lastReport;

  SearchProgress(int threads, SearchBudget budget, Consumer<SearchResult> listener) {
    this.threads = threads;
    this.budget = budget;
    this.listener = listener;
    lastReport = budget.elapsed();
  }

  /** Whether more than one thread is searching. */
  boolean isShared() {
    return threads > 1;
  }

  /** The most trustworthy result so far, with the depth of the deepest finished iteration. */
  SearchResult best() {
    return requireNonNull(best);
  }

  /** For how many iterations the best turn has stayed the same. */
  int stableIterations() {
    return stableIterations;
  }

  /** Takes a thread's result, whose first line has its score from the given iteration. */
  synchronized void offer(int thread, SearchResult result, int iteration) {
    SearchResult old = best == null ? result : best;
    SearchResult chosen = old;
    boolean isNewer = best == null || thread == bestThread || outranks(result, iteration, old);
    if (isNewer && !dropsProof(result, old)) {
      chosen = result;
      bestThread = thread;
      bestIteration = iteration;
    }
    int turn = chosen.best().firstTurn();
    boolean deeper = result.depth() > old.depth();
    if (deeper || best == null) {
      stableIterations = turn == finishedTurn ? stableIterations + 1 : 0;
      finishedTurn = turn;
    }
    best =
        new SearchResult(
            chosen.lines(),
            Math.max(result.depth(), old.depth()),
            Math.max(result.selectiveDepth(), old.selectiveDepth()));
    int score = chosen.best().score();
    if (deeper
        || turn != old.best().firstTurn()
        || (Scores.isDecided(score) && score != old.best().score())) {
      hasNews = true;
    }
  }

  /** Reports a deeper iteration, a new best turn or a proof, if there is one. */
  void reportNews() {
    if (hasNews) {
      report();
    }
  }

  /** The same in mid-iteration, where a long silence is also a reason to report. */
  void reportIfDue() {
    long now = budget.elapsed();
    SearchResult known = best;
    if (known == null) {
      return;
    }
    boolean worthTelling = hasNews && known.depth() > 0 && now >= FIRST_EARLY_REPORT;
    if (worthTelling || now - lastReport >= MAX_SILENCE) {
      report();
    }
  }

  private void report() {
    hasNews = false;
    lastReport = budget.elapsed();
    listener.accept(best());
  }

  /** A deeper search may prune its way past a proof, which holds all the same. */
  private static boolean dropsProof(SearchResult result, SearchResult old) {
    return Scores.isDecided(old.best().score()) && !Scores.isDecided(result.best().score());
  }

  /** A proved win outranks any estimate. Otherwise the deeper search is believed. */
  private boolean outranks(SearchResult result, int iteration, SearchResult old) {
    int score = result.best().score();
    int oldScore = old.best().score();
    if (result.lines().size() == 1
        && score != oldScore
        && Scores.isWin(Math.max(score, oldScore))) {
      return score > oldScore;
    }
    return iteration > bestIteration
        || (iteration == bestIteration && result.depth() > old.depth());
  }
}
