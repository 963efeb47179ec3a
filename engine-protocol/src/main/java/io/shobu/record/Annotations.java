package io.shobu.record;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.shobu.BadInputException;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.Schema;
import io.shobu.record.text.Tag;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's tree in SSGF. The main line and its remarks have fields of their own, which every
 * program reads. Glyphs, variations and the other tags are in an extension.
 */
final class Annotations {
  static final String EXTENSION = Schema.ANNOTATIONS;

  private static final String COMMENTS = "comments";
  private static final String GLYPHS = "glyphs";
  private static final String VARIATIONS = "variations";
  private static final String TURN = "turn";

  private Annotations() {}

  /** The extension, which is made if there is none. */
  static ObjectNode edit(ObjectNode details) {
    return details.withObjectProperty("extensions").withObjectProperty(EXTENSION).put("version", 1);
  }

  static JsonNode of(ObjectNode details) {
    return details.path("extensions").path(EXTENSION);
  }

  /** Checks the extension against the game, and rewrites it in the one form that its tree has. */
  static void checkAndTidy(Game game, GameResult result, ObjectNode details) {
    if (of(details).isMissingNode()) {
      return;
    }
    Schema.checkAnnotations(of(details));
    ObjectNode given = (ObjectNode) details.withObjectProperty("extensions").remove(EXTENSION);
    try {
      if (given.has(GLYPHS) || given.has(VARIATIONS)) {
        GameNode root = GameNode.of(game);
        read(root.mainLine(), given);
        write(root.mainLine(), details.objectNode(), edit(details), 0);
      }
      for (JsonNode tag : given.path("tags")) {
        PgnTags.keep(
            new Tag(tag.path("name").asText(), tag.path("value").asText()), result, details);
      }
    } catch (BadInputException e) {
      throw e.at("extensions." + EXTENSION);
    }
    if (of(details).size() == 1) {
      details.withObjectProperty("extensions").remove(EXTENSION);
    }
    Schema.checkField(details, "extensions");
  }

  static GameNode readTree(Game game, ObjectNode details) {
    GameNode root = GameNode.of(game);
    if (details.has("comment")) {
      root.addComment(details.path("comment").asText());
    }
    List<GameNode> line = root.mainLine();
    readComments(line, details);
    read(line, of(details));
    return root;
  }

  /** Adds all that a tree says of its main line, after what the details already hold. */
  static void addTree(GameNode root, ObjectNode details) {
    for (String key : List.of("comment", COMMENTS, "extensions")) {
      Schema.checkField(details, key);
    }
    if (!of(details).isMissingNode()) {
      Schema.checkAnnotations(of(details));
    }
    if (!root.comments().isEmpty()) {
      String before = details.has("comment") ? details.path("comment").asText() + "\n" : "";
      details.put("comment", before + String.join("\n", root.comments()));
    }
    write(root.mainLine(), details, edit(details), 0);
  }

  /** Removes the remarks, glyphs and variations of the turns from this index on. */
  static void removeFrom(int index, ObjectNode details) {
    JsonNode extension = of(details);
    for (JsonNode list :
        List.of(details.path(COMMENTS), extension.path(GLYPHS), extension.path(VARIATIONS))) {
      if (list instanceof ArrayNode entries) {
        Iterables.removeIf(entries, entry -> entry.path(TURN).intValue() >= index);
      }
    }
  }

  private static void read(List<GameNode> line, JsonNode json) {
    for (JsonNode glyph : json.path(GLYPHS)) {
      nodeOf(glyph, line).addGlyph(glyph.path("glyph").intValue());
    }
    for (JsonNode variation : json.path(VARIATIONS)) {
      GameNode node = nodeOf(variation, line).parent().orElseThrow();
      List<GameNode> turns = new ArrayList<>();
      for (JsonNode turn : variation.path("turns")) {
        node = node.add(Turn.parse(turn.asText()));
        turns.add(node);
      }
      readComments(turns, variation);
      read(turns, variation);
    }
  }

  private static void readComments(List<GameNode> line, JsonNode json) {
    for (JsonNode comment : json.path(COMMENTS)) {
      nodeOf(comment, line).addComment(comment.path("text").asText());
    }
  }

  private static GameNode nodeOf(JsonNode entry, List<GameNode> line) {
    int index = entry.path(TURN).intValue();
    checkInput(index < line.size(), "turn index %s is past a line of %s turns", index, line.size());
    return line.get(index);
  }

  private static void write(List<GameNode> line, ObjectNode remarks, ObjectNode rest, int depth) {
    if (depth > FileLimits.VARIATION_NESTING) {
      throw new SavedGameException(FileLimits.tooManyLevels().getMessage());
    }
    for (int index = 0; index < line.size(); index++) {
      GameNode node = line.get(index);
      for (String comment : node.comments()) {
        entry(remarks, COMMENTS, index).put("text", comment);
      }
      for (int glyph : node.glyphs()) {
        entry(rest, GLYPHS, index).put("glyph", glyph);
      }
      for (GameNode first : node.alternatives()) {
        ObjectNode variation = entry(rest, VARIATIONS, index);
        List<GameNode> turns =
            ImmutableList.<GameNode>builder().add(first).addAll(first.mainLine()).build();
        turns.forEach(
            each -> variation.withArrayProperty("turns").add(each.turn().orElseThrow().toString()));
        write(turns, variation, variation, depth + 1);
      }
    }
  }

  private static ObjectNode entry(ObjectNode owner, String list, int index) {
    return owner.withArrayProperty(list).addObject().put(TURN, index);
  }
}
