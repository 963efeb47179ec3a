package io.shobu.protocol.ugi;

import static com.google.common.base.Preconditions.checkArgument;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;

/** Reads {@code position startpos|fen SFEN [moves TURN...]}. */
final class PositionCommand {
  private PositionCommand() {}

  static Game parse(Arguments arguments) {
    Game game = Game.from(firstPosition(arguments));
    if (arguments.accept("moves")) {
      while (arguments.hasNext()) {
        game = play(game, arguments.take("a turn"));
      }
    }
    arguments.end();
    return game;
  }

  private static Position firstPosition(Arguments arguments) {
    if (arguments.accept("startpos")) {
      return Position.start();
    }
    boolean announced = arguments.accept("fen") || arguments.accept("sfen");
    List<String> fields = arguments.takeUntil("moves"::equals);
    checkArgument(
        !fields.isEmpty(), announced ? "the SFEN is missing" : "startpos or fen SFEN is missing");
    return Position.parse(String.join(" ", fields));
  }

  private static Game play(Game game, String turn) {
    try {
      return game.play(Turn.parse(turn));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("turn " + (game.length() + 1) + ": " + e.getMessage(), e);
    }
  }
}
