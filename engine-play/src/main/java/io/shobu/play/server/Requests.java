package io.shobu.play.server;

import com.google.common.collect.ImmutableList;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.Base64;

/** The two ways in which a request can carry a game. */
final class Requests {
  private Requests() {}

  /** From {@code start} and {@code turns}. */
  static Game game(Fields body) {
    ImmutableList<String> turns = body.texts("turns");
    Sitting.checkLength(turns.size());
    Game game = Game.from(Position.parse(body.text("start")));
    for (String turn : turns) {
      game = game.play(Turn.parse(turn));
    }
    return game;
  }

  /** From {@code name} and {@code file}. */
  static SavedGame file(Fields body) {
    String base64 = body.text("file");
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("'file' must be base64", e);
    }
    return SavedGames.read(bytes, "could not open " + body.text("name"));
  }
}
