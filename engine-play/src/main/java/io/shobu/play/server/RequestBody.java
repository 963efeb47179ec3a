package io.shobu.play.server;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.BadInputException;
import io.shobu.play.game.GameSession;
import io.shobu.protocol.json.Json;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.Base64;
import java.util.List;

/** The body of a POST, and the groups of fields that several routes share. */
record RequestBody(JsonNode json) {
  private record Revision(long revision) {}

  private record OneTurn(String turn) {}

  private record Turns(String start, List<String> turns) {}

  private record Upload(String name, String file) {}

  private record Id(String id) {}

  private record Sfen(String position) {}

  <T extends Record> T as(Class<T> fields) {
    return Json.bind(json, fields);
  }

  long revision() {
    return as(Revision.class).revision();
  }

  String id() {
    return as(Id.class).id();
  }

  Position position() {
    return Position.parse(as(Sfen.class).position());
  }

  Turn turn() {
    return Turn.parse(as(OneTurn.class).turn());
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

  SavedGame file() {
    Upload upload = as(Upload.class);
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(upload.file());
    } catch (IllegalArgumentException e) {
      throw new BadInputException("'file' must be base64", e);
    }
    return SavedGames.read(bytes, "could not open " + upload.name());
  }
}
