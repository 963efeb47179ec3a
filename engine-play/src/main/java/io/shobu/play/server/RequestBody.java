package io.shobu.play.server;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.BadInputException;
import io.shobu.play.game.GameSession;
import io.shobu.play.study.GameCollection;
import io.shobu.protocol.json.Json;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Base64;
import java.util.List;

/** The body of a POST, and the groups of fields that several routes share. */
record RequestBody(JsonNode json) {

  private record Turns(String start, List<String> turns) {}

  <T extends Record> T as(Class<T> fields) {
    return Json.bind(json, fields);
  }

  String text(String field) {
    return Json.field(json, field, String.class);
  }

  /** A whole number from 0 up. */
  int count(String field, int most) {
    return Json.inRange(field, Json.field(json, field, long.class), 0, most);
  }

  long revision() {
    return Json.field(json, "revision", long.class);
  }

  Side side() {
    return Json.field(json, "side", Side.class);
  }

  Position position() {
    return Position.parse(text("position"));
  }

  Turn turn() {
    return Turn.parse(text("turn"));
  }

  Game game() {
    Turns fields = as(Turns.class);
    GameSession.checkLength(fields.turns().size());
    Game game = Game.from(Position.parse(fields.start()));
    for (String turn : fields.turns()) {
      game = game.play(Turn.parse(turn));
    }
    return game;
  }

  /** The game of an opened file, or of several the one that was picked. */
  SavedGame file() {
    return json.has("game")
        ? collection().game(Json.field(json, "game", int.class))
        : collection().only();
  }

  GameCollection collection() {
    String name = text("name");
    String base64 = text("file");
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("'file' must be base64", e);
    }
    return new GameCollection(name, bytes);
  }
}
