package io.shobu.protocol.ugi;

import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Search;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@code go}, from being read until its {@code bestmove} may be sent. */
final class PendingSearch {
  private final GoCommand go;
  private final Consumer<String> out;
  private long clockStartedAt;
  private @Nullable Search search;
  private boolean pondering;
  private boolean stopped;
  private volatile long nodesReported = -1;

  PendingSearch(GoCommand go, long readAt, Consumer<String> out) {
    this.go = go;
    this.out = out;
    this.clockStartedAt = readAt;
    this.pondering = go.isPonder();
  }

  /** Searches, sends {@code info} lines, and returns the {@code bestmove} line. */
  String run(Engine engine) {
    engine.setDrawRules(go.drawRules());
    Analysis analysis = start(engine).await();
    if (analysis.nodes() != nodesReported) {
      report(analysis);
    }
    go.game().position().outcome().ifPresent(outcome -> out.accept("info string " + outcome));
    return go.reports()
        .bestmove(analysis.lines().isEmpty() ? List.of() : analysis.lines().get(0).turns());
  }

  /** A {@code bestmove} line that needs no search, for when the search has failed. */
  String anyLegalTurn() {
    List<Turn> turns = go.game().position().legalTurns();
    return go.reports().bestmove(turns.subList(0, Math.min(1, turns.size())));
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

  private synchronized Search start(Engine engine) {
    Limits limits = go.limits().withElapsed(Duration.ofNanos(System.nanoTime() - clockStartedAt));
    search = engine.start(go.game(), pondering ? limits.withPonder() : limits, this::report);
    if (stopped) {
      search.stop();
    }
    return search;
  }

  private void report(Analysis analysis) {
    nodesReported = analysis.nodes();
    go.reports().info(analysis).forEach(out);
  }
}
