package com.example.protocol;

import io.shobu.bot.Bots;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.util.Collections;
import java.util.Comparator;

public final class GreedyBot {
  public static void main(String[] arguments) {
    Bots.serve("Greedy", GreedyBot::choose);
  }

  /** Wins at once if it can, and otherwise leaves the other side the fewest stones. */
  private static Turn choose(Game played, Limits limits) {
    Position now = played.position();
    return Collections.min(now.legalTurns(), Comparator.comparing(t -> stonesLeft(now.play(t))));
  }

  private static int stonesLeft(Position after) {
    return after.outcome().isPresent() ? 0 : Long.bitCount(after.bits(after.sideToMove()));
  }
}
