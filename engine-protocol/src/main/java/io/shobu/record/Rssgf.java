package io.shobu.record;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.function.Supplier;

/**
 * SSGF's readable encoding, one JSON object. It is read twice, because the version and the first
 * position may come after the turns, and a long game leaves no room to keep those as text.
 */
final class Rssgf {
  private static final String NAME = "RSSGF";
  private static final String TURNS = "turns";

  private final ObjectNode details = JsonNodeFactory.instance.objectNode();
  private boolean hasTurns;

  private Rssgf() {}

  static SavedGame read(Supplier<Reader> text) throws IOException {
    Rssgf file = JsonInput.read(text.get(), new Rssgf()::readAllButTurns);
    Game start = Game.from(Metadata.unwrap(file.details, NAME));
    if (!file.hasTurns) {
      throw new SavedGameException("the field 'turns' is missing");
    }
    return new SavedGame(JsonInput.read(text.get(), in -> readTurns(in, start)), file.details);
  }

  static void write(SavedGame saved, Writer text) throws IOException {
    ObjectNode all = Metadata.wrap(saved.details(), saved.game().firstPosition(), NAME);
    all.putNull(TURNS); // Holds the turns' place among the sorted keys.
    try (JsonGenerator out = JsonOutput.indented(text)) {
      out.writeStartObject();
      for (String key : JsonOutput.sortedKeys(all)) {
        out.writeFieldName(key);
        if (key.equals(TURNS)) {
          writeTurns(saved.game(), out);
        } else {
          JsonOutput.write(all.path(key), out);
        }
      }
      out.writeEndObject();
    }
    text.write('\n');
  }

  private static void writeTurns(Game game, JsonGenerator out) throws IOException {
    out.writeStartArray();
    for (char turn : PackedTurns.of(game)) {
      out.writeString(PackedTurns.unpack(turn).toString());
    }
    out.writeEndArray();
  }

  private Rssgf readAllButTurns(JsonInput in) throws IOException {
    in.next(); // The opening brace, by which the format was told.
    while (in.next() != JsonToken.END_OBJECT) {
      if (!in.text().equals(TURNS)) {
        in.field(details);
      } else if (hasTurns) {
        throw in.repeated(TURNS);
      } else {
        hasTurns = true;
        in.skip(in.next());
      }
    }
    return this;
  }

  private static Game readTurns(JsonInput in, Game start) throws IOException {
    Game game = start;
    in.next();
    while (in.next() != JsonToken.END_OBJECT) {
      if (in.text().equals(TURNS)) {
        game = playArray(in, start);
      } else {
        in.skip(in.next());
      }
    }
    return game;
  }

  private static Game playArray(JsonInput in, Game start) throws IOException {
    JsonToken opening = in.next();
    if (opening != JsonToken.START_ARRAY) {
      throw Schema.mismatch(TURNS, "an array", in.value(opening));
    }
    Game game = start;
    for (JsonToken token = in.next(); token != JsonToken.END_ARRAY; token = in.next()) {
      if (token != JsonToken.VALUE_STRING) {
        throw Schema.mismatch(Replay.place(game.length()), "a string", in.value(token));
      }
      String text = in.text();
      game = Replay.play(game, () -> Turn.parse(text));
    }
    return game;
  }
}
