package io.shobu.record.ssgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/**
 * SSGF's readable encoding, one JSON object. It is read twice, because the version and the first
 * position may come after the turns, and a long game leaves no room to keep those as text.
 */
public final class Rssgf {
  private static final String NAME = "RSSGF";
  private static final String TURNS = "turns";
  private static final int START_BYTES = 1 << 16;
  private static final Pattern OBJECT =
      Pattern.compile("[\\s\\x00\\xEF\\xBB\\xBF\\xFE\\xFF]*+\\{[\\s\\x00]*+(?:[\"}]|\\z)");

  private Rssgf() {}

  /** Whether a file starts as a JSON object does, and not as a comment in braces. */
  public static boolean recognizes(byte[] bytes) {
    // Zeros and byte order marks are passed over, so that any Unicode encoding is told.
    String start = new String(bytes, 0, Math.min(bytes.length, START_BYTES), ISO_8859_1);
    return OBJECT.matcher(start).lookingAt();
  }

  public static Document read(byte[] bytes) throws IOException {
    if (!(JsonInput.read(bytes, TURNS) instanceof ObjectNode details)) {
      throw new BadInputException("this JSON is not an SSGF game");
    }
    Game start = Game.from(Metadata.unwrap(details, NAME));
    if (!details.path(TURNS).isArray()) {
      throw Schema.mismatch(TURNS, "an array", details.path(TURNS));
    }
    details.remove(TURNS);
    return new Document(playTurns(bytes, start), details);
  }

  public static void write(Document saved, Writer text) throws IOException {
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

  private static Game playTurns(byte[] bytes, Game start) throws IOException {
    try (JsonParser in = JsonInput.parser(bytes)) {
      in.nextToken();
      while (!TURNS.equals(in.nextFieldName())) {
        in.nextToken();
        in.skipChildren();
      }
      in.nextToken();
      Game game = start;
      while (in.nextToken() != JsonToken.END_ARRAY) {
        String text = in.getText();
        if (!in.hasToken(JsonToken.VALUE_STRING)) {
          throw new BadInputException(
              Replay.place(game.length())
                  + " must be a string, not "
                  + Ascii.truncate(text, 30, "..."));
        }
        game = Replay.play(game, () -> Turn.parse(text));
      }
      return game;
    } catch (JsonProcessingException e) {
      throw new BadInputException("a turn is not a valid JSON string");
    }
  }
}
