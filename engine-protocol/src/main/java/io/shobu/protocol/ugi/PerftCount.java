package io.shobu.protocol.ugi;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import com.google.common.collect.Maps;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/** Perft by first turn, for {@code go perft} and {@code shobu perft}. */
public final class PerftCount {
  /** Deeper than any position with a choice of turns can be counted in a lifetime. */
  public static final int MAX_DEPTH = 20;

  /** A count of this depth takes milliseconds, so it need not listen for {@code stop}. */
  private static final int UNSTOPPABLE_DEPTH = 3;

  private PerftCount() {}

  /** Sends a line for each turn, as Stockfish prints it, and returns the line of the total. */
  static String divide(Position start, int depth, Consumer<String> out, BooleanSupplier stopped) {
    OptionalLong total =
        divide(start, depth, 1, stopped, (turn, count) -> out.accept(turn + ": " + count));
    return total.isPresent()
        ? "Nodes searched: " + total.getAsLong()
        : "info string perft was stopped";
  }

  /**
   * Hands over each legal turn in order with its count, and returns the total unless it is stopped.
   *
   * @param depth at least 1
   */
  public static OptionalLong divide(
      Position start,
      int depth,
      int threads,
      BooleanSupplier stopped,
      ObjLongConsumer<Turn> counted) {
    // The count of turns played makes no difference, except that a full one would stop play.
    Position root =
        Position.of(start.bits(Side.BLACK), start.bits(Side.WHITE), start.sideToMove(), 0);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Map<Turn, CompletableFuture<Long>> counts =
          Maps.toMap(
              root.legalTurns(),
              turn -> supplyAsync(() -> count(root.play(turn), depth - 1, stopped), pool));
      long total = 0;
      for (Map.Entry<Turn, CompletableFuture<Long>> entry : counts.entrySet()) {
        long count = entry.getValue().join();
        if (depth > UNSTOPPABLE_DEPTH && stopped.getAsBoolean()) {
          return OptionalLong.empty();
        }
        counted.accept(entry.getKey(), count);
        total += count;
      }
      return OptionalLong.of(total);
    } finally {
      pool.shutdownNow();
    }
  }

  private static long count(Position position, int depth, BooleanSupplier stopped) {
    if (depth <= UNSTOPPABLE_DEPTH) {
      return position.perft(depth);
    }
    long total = 0;
    for (Turn turn : position.legalTurns()) {
      if (stopped.getAsBoolean()) {
        break;
      }
      total += count(position.play(turn), depth - 1, stopped);
    }
    return total;
  }
}
