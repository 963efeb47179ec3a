package io.shobu.record.ssgf;

import static com.google.common.base.Preconditions.checkArgument;
import static io.shobu.text.Text.quote;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import io.shobu.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of SSGF version 1 that describe a game, and their types. */
public final class Schema {
  /** Throws if a value is not of some type. The path names the value in the error. */
  private interface Type {
    void check(JsonNode value, String path);
  }

  /** Our extension for tags, glyphs and variations. */
  public static final String ANNOTATIONS = "io.shobu.annotations";

  private static final String DATE = "(\\d{4})-(0[1-9]|1[0-2])-(\\d\\d)";
  private static final String CLOCK = "([01]\\d|2[0-3]):[0-5]\\d";
  private static final Pattern TIMESTAMP =
      Pattern.compile(DATE + "[Tt]" + CLOCK + ":[0-5]\\d(\\.\\d+)?([Zz]|[+-]" + CLOCK + ")");

  private static final Type STRING = is("a string", JsonNode::isTextual);

  private static final Fields RATING =
      new Fields()
          .required("system", is("a name", value -> value.isTextual() && !value.asText().isEmpty()))
          .required("value", is("a number", JsonNode::isNumber))
          .strings("provider");

  private static final Fields PLAYER =
      new Fields()
          .strings("name", "username", "id", "country", "team")
          .optional("kind", is("human or bot", value -> value.asText().matches("human|bot")))
          .collection("ratings", arrayOf(RATING));

  private static final Fields EVENT =
      new Fields().strings("name", "id", "edition", "round", "table", "location", "organizer");

  private static final Type INDEX =
      is("a turn's index", value -> value.isInt() && value.intValue() >= 0);

  private static final Fields COMMENT =
      new Fields().required("turn", INDEX).required("text", STRING);

  private static final Fields GLYPH =
      new Fields()
          .required("turn", INDEX)
          .required("glyph", is("0 to 255", value -> value.isInt() && value.intValue() >>> 8 == 0));

  private static final Fields VARIATION =
      new Fields()
          .required("turn", INDEX)
          .required("turns", arrayOf(STRING))
          .collection("comments", arrayOf(COMMENT))
          .collection("glyphs", arrayOf(GLYPH))
          .collection("variations", arrayOf(Schema::checkVariation));

  private static final Fields TREE =
      new Fields()
          .required("version", is("the integer 1", JsonNode::isInt))
          .collection(
              "tags", arrayOf(new Fields().required("name", STRING).required("value", STRING)))
          .collection("glyphs", arrayOf(GLYPH))
          .collection("variations", arrayOf(VARIATION));

  private static final Fields GAME =
      new Fields()
          .required("result", new Fields().required("outcome", STRING).required("reason", STRING))
          .optional("players", new Fields().optional("black", PLAYER).optional("white", PLAYER))
          .optional("event", EVENT)
          .optional("timestamp", is("a time like 2026-01-31T18:30:00Z", Schema::isTimestamp))
          .strings("game_id", "source_url", "comment")
          .collection("comments", arrayOf(COMMENT))
          .collection("extensions", is("an object", JsonNode::isObject));

  private Schema() {}

  /** Checks the fields, and removes those that say nothing: nulls and empty collections. */
  public static void checkAndTidy(ObjectNode details) {
    GAME.check(details, "");
  }

  /** The same for one field. */
  public static void checkField(ObjectNode details, String key) {
    Fields.checkField(details, key, requireNonNull(GAME.fields.get(key)), key);
  }

  /** The same for our extension. */
  public static void checkAnnotations(JsonNode extension) {
    JsonNode version = extension.path("version");
    if (version.isInt() && version.intValue() != 1) {
      throw FileLimits.unknownVersion(ANNOTATIONS, version);
    }
    TREE.check(extension, "extensions." + ANNOTATIONS);
  }

  /** The time of a checked timestamp, whose fraction and offset may be more than Java parses. */
  public static Instant instant(String timestamp) {
    Matcher parts =
        Pattern.compile("(.{19}(?:\\.\\d{1,9})?)\\d*(?:[Zz]|([+-])(..):(..))").matcher(timestamp);
    checkArgument(parts.matches(), "%s is not a timestamp", timestamp);
    Instant local = Instant.parse(parts.group(1) + "Z");
    return parts.group(2) == null
        ? local
        : local.minus(
            Duration.parse(parts.group(2) + "PT" + parts.group(3) + "H" + parts.group(4) + "M"));
  }

  static BadInputException mismatch(String path, String expected, JsonNode value) {
    if (value.isMissingNode()) {
      return new BadInputException("the field '" + path + "' is missing");
    }
    String found =
        switch (value.getNodeType()) {
          case OBJECT -> "an object";
          case ARRAY -> "an array";
          case STRING -> "the string " + quote(value.asText());
          default -> Ascii.truncate(value.asText(), 30, "...");
        };
    return new BadInputException(path + " must be " + expected + ", not " + found);
  }

  private static void checkVariation(JsonNode value, String path) {
    VARIATION.check(value, path);
  }

  private static Type is(String expected, Predicate<JsonNode> test) {
    return (value, path) -> {
      if (!test.test(value)) {
        throw mismatch(path, expected, value);
      }
    };
  }

  private static Type arrayOf(Type element) {
    return (value, path) -> {
      if (!value.isArray()) {
        throw mismatch(path, "an array", value);
      }
      for (int i = 0; i < value.size(); i++) {
        element.check(value.path(i), path + "[" + i + "]");
      }
    };
  }

  private static boolean isTimestamp(JsonNode value) {
    Matcher matcher = TIMESTAMP.matcher(value.asText());
    return matcher.matches()
        && YearMonth.of(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)))
            .isValidDay(Integer.parseInt(matcher.group(3)));
  }

  /** An object with these fields and no others. */
  private static final class Fields implements Type {
    private record Field(Type type, boolean required, boolean nullable) {}

    private final Map<String, Field> fields = new TreeMap<>();

    Fields required(String key, Type type) {
      fields.put(key, new Field(type, true, false));
      return this;
    }

    Fields optional(String key, Type type) {
      fields.put(key, new Field(type, false, true));
      return this;
    }

    /** A field that may be left out, but may not be null. */
    Fields collection(String key, Type type) {
      fields.put(key, new Field(type, false, false));
      return this;
    }

    Fields strings(String... keys) {
      List.of(keys).forEach(key -> optional(key, STRING));
      return this;
    }

    @Override
    public void check(JsonNode value, String path) {
      if (!(value instanceof ObjectNode object)) {
        throw mismatch(path, "an object", value);
      }
      String prefix = path.isEmpty() ? "" : path + ".";
      for (Map.Entry<String, JsonNode> entry : object.properties()) {
        if (!fields.containsKey(entry.getKey())) {
          throw new BadInputException(
              "unknown field %s; SSGF allows extra fields only under 'extensions'"
                  .formatted(quote(prefix + entry.getKey())));
        }
      }
      fields.forEach((key, field) -> checkField(object, key, field, prefix + key));
    }

    private static void checkField(ObjectNode object, String key, Field field, String path) {
      JsonNode value = object.path(key);
      boolean absent = value.isMissingNode() || (value.isNull() && field.nullable());
      if (field.required() || !absent) {
        field.type().check(value, path);
      }
      if (absent || (value.isContainerNode() && value.isEmpty())) {
        object.remove(key);
      }
    }
  }
}
