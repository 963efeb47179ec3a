package io.shobu.record.ssgf;

import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.function.Supplier;

/** Checks the turns of a file by playing them, and numbers the one at fault. */
public final class Replay {
  private Replay() {}

  /** The game after one more turn, which {@code decoder} makes from the file's notation. */
  public static Game play(Game game, Supplier<Turn> decoder) {
    if (game.length() == FileLimits.TURNS) {
      throw FileLimits.tooManyTurns();
    }
    try {
      return game.play(decoder.get());
    } catch (BadInputException e) {
      throw e.at(place(game.length()));
    }
  }

  /** People count turns from 1, and SSGF demands the index from 0. */
  static String place(int index) {
    return "turn " + (index + 1) + " (index " + index + ")";
  }
}
