package io.shobu.protocol.ugi;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** {@code go perft}: the count of games of some length after each turn, as Stockfish prints it. */
final class PerftCount {
  /** Deeper than any position with a choice of turns can be counted in a lifetime. */
  static final int MAX_DEPTH = 20;

  /** A count of this depth takes milliseconds, so it need not listen for {@code stop}. */
  private static final int UNSTOPPABLE_DEPTH = 2;

  private PerftCount() {}

  /** Sends a line for each turn, and returns the line of the total. */
  static String divide(Position start, int depth, Consumer<String> out, BooleanSupplier stopped) {
    // The count of turns played makes no difference, except that a full one would stop play.
    Position root =
        Position.of(start.bits(Side.BLACK), start.bits(Side.WHITE), start.sideToMove(), 0);
    long total = 0;
    for (Turn turn : root.legalTurns()) {
      long count = count(root.play(turn), depth - 1, stopped);
      if (depth - 1 > UNSTOPPABLE_DEPTH && stopped.getAsBoolean()) {
        return "info string perft was stopped";
      }
      out.accept(turn + ": " + count);
      total += count;
    }
    return "Nodes searched: " + total;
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
