package io.shobu.protocol;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Random;

/** Games of random legal turns, for the protocols' properties. */
public final class RandomGames {
  private RandomGames() {}

  /** A game of this many turns, or fewer if it is won first. */
  public static Game play(long seed, int length) {
    Random random = new Random(seed);
    Game game = Game.start();
    while (game.length() < length && game.position().outcome().isEmpty()) {
      List<Turn> turns = game.position().legalTurns();
      game = game.play(turns.get(random.nextInt(turns.size())));
    }
    return game;
  }
}
