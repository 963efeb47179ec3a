package io.shobu.search;

import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import io.shobu.internal.eval.Kernels;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Plays quick games on an engine of its own, so that the JIT compiler sees every phase of play
 * before a clock runs. They also show how late answers come on this machine.
 */
final class WarmUp implements Runnable {
  /** Counted in nodes, which pass quickly only once the code is compiled and gets a processor. */
  private static final long NODES = 1_500_000;

  /** By then the search is loaded, and its hot methods have been through the quick compiler. */
  private static final long NODES_UNTIL_READY = 50_000;

  /** Later answers mean that the compiler is short of processors, and would drain a short clock. */
  private static final Duration ON_TIME = Duration.ofMillis(4);

  private static final Duration MAX_TIME = Duration.ofSeconds(8);
  private static final Duration TURN_TIME = Duration.ofMillis(10);

  /** With a clock too, so that its plan has been made before. */
  private static final Limits EACH_TURN =
      Limits.clock(Duration.ofMinutes(1), Duration.ZERO).withTime(TURN_TIME);

  private final Network network;
  private final Ticker ticker;
  private final Lateness lateness;
  private final CompletableFuture<Void> ready = new CompletableFuture<>();
  private volatile boolean stopped;

  WarmUp(Network network, Ticker ticker, Lateness lateness) {
    this.network = network;
    this.ticker = ticker;
    this.lateness = lateness;
  }

  /** Completes once a short clock is safe, or the warm-up has ended in any way. */
  CompletableFuture<Void> ready() {
    return ready;
  }

  void stop() {
    stopped = true;
  }

  @Override
  public void run() {
    try (Engine scratch = Engine.builder().hashMegabytes(1).network(network).build()) {
      play(scratch);
    } finally {
      ready.complete(null);
    }
  }

  private void play(Engine scratch) {
    long began = ticker.read();
    Game game = Game.start();
    long nodes = 0;
    while ((nodes < NODES || Kernels.isUndecided())
        && ticker.read() - began < MAX_TIME.minus(TURN_TIME).toNanos()
        && !stopped
        && !Thread.currentThread().isInterrupted()) {
      long asked = ticker.read();
      Analysis analysis = scratch.search(game, EACH_TURN);
      // The first search loads the classes, which never happens again.
      if (nodes > 0) {
        lateness.add(ticker.read() - asked - Comparators.min(analysis.time(), TURN_TIME).toNanos());
      }
      nodes += analysis.nodes();
      if (nodes >= NODES_UNTIL_READY && lateness.estimate() <= ON_TIME.toNanos()) {
        ready.complete(null);
      }
      game = game.play(analysis.bestTurn().orElseThrow());
      if (DrawRules.standard().outcome(game).isPresent()) {
        game = Game.start();
      }
    }
  }
}
