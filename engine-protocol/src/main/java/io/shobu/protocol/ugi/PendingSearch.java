package io.shobu.protocol.ugi;

import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.RunningSearch;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Limits;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@code go}, from being read until its {@code bestmove} may be sent. */
final class PendingSearch {
  private final GoCommand go;
  private final Consumer<String> out;
  private long clockStartedAt;
  private @Nullable RunningSearch search;
  private boolean pondering;
  private boolean stopped;

  PendingSearch(GoCommand go, long readAt, Consumer<String> out) {
    this.go = go;
    this.out = out;
    this.clockStartedAt = readAt;
    this.pondering = go.isPonder();
  }

  /**
   * Searches, sends {@code info} lines, and returns the last line, which is the {@code bestmove}.
   */
  String run(Backend backend) {
    if (go.refusal().isPresent()) {
      return anyLegalTurn();
    }
    if (go.perftDepth() > 0) {
      return PerftCount.divide(go.game().position(), go.perftDepth(), out, this::isStopped);
    }
    if (!go.bookTurns().isEmpty()) {
      go.replies().book(go.bookTurns()).forEach(out);
      return go.replies().bestmove(go.bookTurns().get(0).line().turns());
    }
    List<Turn> turns = start(backend).await();
    go.game().position().outcome().ifPresent(outcome -> out.accept("info string " + outcome));
    return go.replies().bestmove(turns);
  }

  /** A {@code bestmove} line that needs no search, for when that was refused or has failed. */
  String anyLegalTurn() {
    List<Turn> turns =
        go.limits().turns().isEmpty()
            ? go.game().position().legalTurns()
            : go.limits().turns().asList();
    return go.replies().bestmove(turns.subList(0, Math.min(1, turns.size())));
  }

  /** Waits until the client allows {@code bestmove}. */
  synchronized void awaitRelease() throws InterruptedException {
    while (isHeld()) {
      wait();
    }
  }

  /** Whether only the client can end this search. */
  synchronized boolean isEndless() {
    return isHeld() || !(stopped || go.isFinite());
  }

  /** Starts the clock afresh, because the search has had to wait for an earlier one. */
  synchronized void restartClock() {
    clockStartedAt = System.nanoTime();
  }

  synchronized void stop() {
    stopped = true;
    if (search != null) {
      search.stop();
    }
    notifyAll();
  }

  synchronized void ponderHit() {
    if (pondering) {
      pondering = false;
      restartClock();
      if (search != null) {
        search.ponderHit();
      }
      notifyAll();
    }
  }

  private boolean isHeld() {
    return !stopped && (pondering || go.isInfinite());
  }

  private synchronized boolean isStopped() {
    return stopped;
  }

  private synchronized RunningSearch start(Backend backend) {
    Limits limits = pondering ? go.limits().withPonder() : go.limits();
    search = backend.start(go.game(), go.drawRules(), limits, clockStartedAt, this::report);
    if (stopped) {
      search.stop();
    }
    return search;
  }

  private void report(Analysis analysis) {
    go.replies().info(analysis).forEach(out);
  }
}
