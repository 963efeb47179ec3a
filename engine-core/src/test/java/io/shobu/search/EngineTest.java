package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Ticker;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EngineTest {
  private static final SearchListener DEAF = analysis -> {};

  private final Engine engine = Engine.builder().hashMegabytes(1).build();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void aStopBeforeDepthOneStillGivesATurn() {
    Thread caller = Thread.currentThread();
    CompletableFuture<Long> stopped = new CompletableFuture<>();
    Ticker holdsUpTheSearch =
        new Ticker() {
          @Override
          public long read() {
            return Thread.currentThread().equals(caller) ? 0 : stopped.join();
          }
        };
    try (Engine held = Engine.builder().hashMegabytes(1).ticker(holdsUpTheSearch).build()) {
      Search search = held.start(Game.start(), Limits.time(Duration.ofHours(1)), DEAF);
      search.stop();
      stopped.complete(0L);

      assertThat(search.await().depth()).isLessThanOrEqualTo(1);
      assertLegal(search.await());
    }
  }

  @Test
  void anInterruptEndsTheSearchAndIsKept() {
    Thread caller = Thread.currentThread();

    Analysis analysis =
        engine.search(
            Game.start(),
            Limits.infinite(),
            sofar -> {
              if (sofar.depth() == 2) {
                caller.interrupt();
              }
            });

    assertThat(Thread.interrupted()).isTrue();
    assertLegal(analysis);
    assertLegal(engine.search(Position.start(), Limits.depth(1)));
  }

  @Test
  void cancellingTheFutureStopsTheSearch() {
    Search search = engine.start(Game.start(), Limits.infinite(), DEAF);

    search.result().cancel(false);

    assertLegal(search.await());
  }

  @Test
  void theEngineIsFreeOnceTheFutureCompletes() {
    Search first = engine.start(Game.start(), Limits.depth(2), DEAF);

    assertLegal(
        first
            .result()
            .thenCompose(analysis -> engine.start(Game.start(), Limits.depth(2), DEAF).result())
            .join());
  }

  @Test
  void aListenersExceptionDoesNotEndTheSearch() {
    List<Integer> depths = new ArrayList<>();

    engine.search(
        Game.start(),
        Limits.depth(3),
        sofar -> {
          depths.add(sofar.depth());
          throw new IllegalStateException("thrown on purpose");
        });

    assertThat(depths.stream().distinct()).containsExactly(1, 2, 3);
  }

  @Test
  void aListenerThatAwaitsItsOwnSearchIsRefused() {
    CompletableFuture<Search> handle = new CompletableFuture<>();
    CompletableFuture<Throwable> refusal = new CompletableFuture<>();
    handle.complete(
        engine.start(
            Game.start(),
            Limits.infinite(),
            sofar -> {
              handle.join().stop();
              refusal.complete(catchThrowable(handle.join()::await));
            }));
    CompletableFuture<Analysis> afterwards =
        handle.join().result().thenApply(result -> handle.join().await());

    assertThat(refusal.join())
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("listener");
    assertLegal(afterwards.join());
  }

  @Test
  void aSearchRunsOnTheCallersExecutorAndARefusalLeavesTheEngineFree() {
    List<Thread> threads = new ArrayList<>();
    SearchListener listener = sofar -> threads.add(Thread.currentThread());
    Executor full =
        task -> {
          throw new RejectedExecutionException();
        };

    assertThatThrownBy(() -> engine.start(Game.start(), Limits.depth(2), listener, full))
        .isInstanceOf(RejectedExecutionException.class);
    assertLegal(engine.start(Game.start(), Limits.depth(2), listener, Runnable::run).await());
    assertThat(threads).containsOnly(Thread.currentThread());
    assertLegal(engine.search(Position.start(), Limits.depth(1)));
  }

  @Test
  void anErrorReachesTheCallerAndLeavesTheEngineUsable() {
    engine.setThreads(2);
    SearchListener broken =
        sofar -> {
          throw new LinkageError("thrown on purpose");
        };

    assertThatThrownBy(() -> engine.search(Game.start(), Limits.infinite(), broken))
        .isInstanceOf(LinkageError.class);
    assertLegal(engine.search(Position.start(), Limits.depth(2)));
  }

  @Test
  void anIllegalTurnToChooseFromIsRefused() {
    Limits limits = Limits.depth(1).withTurns(List.of(Turn.parse("0a1a3:2b1b3")));

    assertThatThrownBy(() -> engine.search(Position.start(), limits))
        .isInstanceOf(IllegalTurnException.class);
    assertLegal(engine.search(Position.start(), Limits.depth(1)));
  }

  @Test
  void nothingChangesDuringASearch() {
    Search search = engine.start(Game.start(), Limits.infinite(), DEAF);
    List<Runnable> changes =
        List.of(
            engine::newGame,
            () -> engine.setThreads(2),
            () -> engine.setHashMegabytes(2),
            () -> engine.setDrawRules(DrawRules.none()),
            () -> engine.setNetwork(Network.bundled()),
            () -> engine.search(Position.start(), Limits.depth(1)));

    changes.forEach(
        change ->
            assertThatIllegalStateException()
                .isThrownBy(change::run)
                .withMessageContaining("still searching"));
    search.stop();
    assertLegal(search.await());
  }

  @Test
  void closingStopsTheSearchAndEndsItsDaemonThread() throws InterruptedException {
    CompletableFuture<Thread> searching = new CompletableFuture<>();
    engine.setThreads(3);
    Search search =
        engine.start(
            Game.start(), Limits.infinite(), sofar -> searching.complete(Thread.currentThread()));
    Thread thread = searching.join();

    engine.close();

    assertLegal(search.await());
    // An idle thread of an open engine would live for a minute.
    thread.join(Duration.ofSeconds(45).toMillis());
    assertThat(thread.isAlive()).isFalse();
    assertThat(thread.isDaemon()).isTrue();
    assertThatIllegalStateException().isThrownBy(engine::newGame).withMessageContaining("closed");
  }

  @Test
  void aTableTooLargeForTheHeapLeavesTheOldOne() {
    assumeTrue(Runtime.getRuntime().maxMemory() >> 20 < Engine.MAX_HASH_MEGABYTES);
    try (Engine twin = Engine.builder().hashMegabytes(1).build()) {
      engine.search(Position.start(), Limits.depth(4));
      twin.search(Position.start(), Limits.depth(4));

      assertThatIllegalArgumentException()
          .isThrownBy(() -> engine.setHashMegabytes(Engine.MAX_HASH_MEGABYTES))
          .withMessageContaining("-Xmx");

      assertThat(engine.search(Position.start(), Limits.depth(4)))
          .hasToString(twin.search(Position.start(), Limits.depth(4)).toString());
    }
  }

  @Test
  void enginesInOneJvmDoNotDisturbEachOther() {
    Limits limits = Limits.nodes(15_000);
    String alone = engine.search(Position.start(), limits).toString();
    List<Engine> engines =
        Stream.generate(() -> Engine.builder().hashMegabytes(1).build()).limit(12).toList();

    List<Search> searches =
        engines.stream().map(each -> each.start(Game.start(), limits, DEAF)).toList();

    assertThat(searches.stream().map(search -> search.await().toString())).containsOnly(alone);
    engines.forEach(Engine::close);
  }

  @Test
  void survivesStartingStoppingAndResizing() {
    Random random = new Random(1);
    Game game = Game.start();
    for (int round = 0; round < 120; round++) {
      switch (random.nextInt(8)) {
        case 0 -> engine.setThreads(2 + random.nextInt(4));
        case 1 -> engine.setHashMegabytes(1 + random.nextInt(3));
        case 2 -> engine.newGame();
        default -> {}
      }
      boolean stopped = random.nextBoolean();
      Search search =
          engine.start(
              game, stopped ? Limits.infinite() : Limits.nodes(random.nextInt(6000)), DEAF);
      if (stopped) {
        CompletableFuture.runAsync(search::stop).join();
      }
      Turn turn = search.await().bestTurn().orElseThrow();

      assertThat(game.position().whyIllegal(turn)).isEmpty();
      game = game.play(turn).position().outcome().isPresent() ? Game.start() : game.play(turn);
    }
  }

  private static void assertLegal(Analysis analysis) {
    assertThat(analysis.bestTurn().orElseThrow()).isIn(Position.start().legalTurns());
  }

  @Test
  void closedEnginesThatAreStillReferredToHoldNoTables() {
    int megabytes = 32;
    List<Engine> closed = new ArrayList<>();
    long before = usedHeap();

    for (int i = 0; i < 8; i++) {
      try (Engine each = Engine.builder().hashMegabytes(megabytes).build()) {
        assertLegal(each.search(Position.start(), Limits.depth(1)));
        closed.add(each);
      }
    }

    assertThat((usedHeap() - before) >> 20).isLessThan(megabytes * closed.size() / 2);
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
