package io.shobu.protocol.session;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Search;
import io.shobu.search.SearchListener;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A search of our engine, whose listener also hears the result unless it has just heard it. It runs
 * on the thread that awaits it, since on a busy machine each change of thread costs milliseconds.
 */
final class ReportedSearch implements RunningSearch {
  private final SearchListener listener;
  private final AtomicLong nodesReported = new AtomicLong(-1);
  private final CompletableFuture<Runnable> task = new CompletableFuture<>();
  private final Search search;

  ReportedSearch(Engine engine, Game game, Limits limits, SearchListener listener) {
    this.listener = listener;
    search =
        engine.start(
            game,
            limits,
            analysis -> {
              nodesReported.set(analysis.nodes());
              listener.onProgress(analysis);
            },
            task::complete);
  }

  @Override
  public void stop() {
    search.stop();
  }

  @Override
  public void ponderHit() {
    search.ponderHit();
  }

  @Override
  public List<Turn> await() {
    task.join().run();
    Analysis analysis = search.await();
    if (analysis.nodes() != nodesReported.get()) {
      listener.onProgress(analysis);
    }
    return analysis.lines().isEmpty() ? List.of() : analysis.lines().get(0).turns();
  }
}
