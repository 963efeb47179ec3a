package io.shobu.record.text;

import static io.shobu.text.Text.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.FormatException;
import io.shobu.record.ssgf.JsonInput;
import io.shobu.record.ssgf.JsonOutput;
import io.shobu.record.ssgf.Schema;
import io.shobu.rules.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the comments of a text game mean. One gives the version, those like {@code ssgf.players:
 * {...}} hold SSGF's fields, and the rest are remarks on the game or on the turn before them.
 */
final class TextComments {
  static final String VERSION_LINE = "Shobu text game, version 1";

  private static final Pattern VERSION =
      Pattern.compile("(?i)Shobu\\h+text\\h+game,\\h+version\\h+(\\d{1,20})\\b.*");
  private static final Pattern FIELD = Pattern.compile("(?s)ssgf\\.(\\w+):(.*)");

  /** The JSON around a remark on a turn, at its shortest: {"text":"","turn":0} and a comma. */
  private static final int REMARK_OVERHEAD = 21;

  private final ObjectNode details = JsonNodeFactory.instance.objectNode();
  private final ArrayNode onTurns = details.arrayNode();
  private final List<String> onGame = new ArrayList<>();
  private int spent;

  static String field(String key, JsonNode value) {
    return "ssgf." + key + ": " + JsonOutput.compact(value);
  }

  /** Whether a remark, written as a comment, would be read back as it is. */
  static boolean isPlain(String remark) {
    return !remark.isEmpty()
        && remark.equals(TextLines.BLANK.trimFrom(remark))
        && CharMatcher.javaIsoControl().matchesNoneOf(remark)
        && !VERSION.matcher(remark).matches()
        && !FIELD.matcher(remark).matches();
  }

  /** Takes a comment that follows this many turns. */
  void add(String comment, int turnsBefore) throws IOException {
    Matcher version = VERSION.matcher(comment);
    Matcher field = FIELD.matcher(comment);
    if (version.matches()) {
      if (!version.group(1).equals("1")) {
        throw FileLimits.unknownVersion("text game", version.group(1));
      }
      if (turnsBefore > 0) {
        throw new FormatException("a second game starts here; a file holds one game");
      }
    } else if (field.matches()) {
      addField(field.group(1), TextLines.BLANK.trimFrom(field.group(2)));
    } else if (!comment.isEmpty()) {
      addRemark(comment, turnsBefore);
    }
  }

  void addRemark(String remark, int turnsBefore) {
    spend(remark.length() + (turnsBefore == 0 ? 1 : REMARK_OVERHEAD));
    if (turnsBefore == 0) {
      onGame.add(remark);
    } else {
      onTurns.addObject().put("turn", turnsBefore - 1).put("text", remark);
    }
  }

  /** The game with all that the comments said. Remarks go after any that the fields held. */
  Document describe(Game game) {
    for (String key : List.of("comment", "comments")) {
      Schema.checkField(details, key);
    }
    if (!onGame.isEmpty()) {
      String before = details.has("comment") ? details.path("comment").asText() + "\n" : "";
      details.put("comment", before + String.join("\n", onGame));
    }
    details.withArrayProperty("comments").addAll(onTurns);
    return new Document(game, details);
  }

  private void addField(String key, String json) throws IOException {
    spend(key.length() + json.length());
    try {
      if (details.replace(key, JsonInput.read(json.getBytes(UTF_8), null)) != null) {
        throw new FormatException("the field appears twice");
      }
    } catch (FormatException e) {
      throw e.at(quote("ssgf." + key));
    }
  }

  private void spend(int bytes) {
    spent += bytes;
    if (spent > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
  }
}
