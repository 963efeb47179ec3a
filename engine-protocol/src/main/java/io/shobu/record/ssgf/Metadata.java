package io.shobu.record.ssgf;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.rules.Position;

/**
 * The JSON object that both SSGF encodings share. It is a {@link Document}'s details inside an
 * envelope, which gives the format, the version, the rules and the first position.
 */
final class Metadata {
  static final int VERSION = 1;

  private static final String RULES = "usp-game-1.0";

  private Metadata() {}

  /** The details in their envelope. The values are shared, not copied. */
  static ObjectNode wrap(ObjectNode details, Position first, String format) {
    ObjectNode all = details.objectNode();
    all.setAll(details);
    all.put("format", format).put("version", VERSION).put("rules", RULES);
    return first.equals(Position.start()) ? all : all.put("start_sfen", first.toString());
  }

  /** Checks the envelope and removes it, leaving the details. Returns the first position. */
  static Position unwrap(ObjectNode all, String format) {
    checkInput(all.has("format"), "this JSON is not an SSGF game: the field 'format' is missing");
    takeConstant(all, "format", format);
    JsonNode version = take(all, "version");
    if (!version.isIntegralNumber()) {
      throw Schema.mismatch("version", "the integer " + VERSION, version);
    }
    if (!version.isInt() || version.intValue() != VERSION) {
      throw FileLimits.unknownVersion("SSGF", version.asText());
    }
    takeConstant(all, "rules", RULES);
    return firstPosition(take(all, "start_sfen"));
  }

  private static Position firstPosition(JsonNode sfen) {
    if (sfen.isMissingNode() || sfen.isNull()) {
      return Position.start();
    }
    if (!sfen.isTextual()) {
      throw Schema.mismatch("start_sfen", "a string", sfen);
    }
    try {
      return Position.parse(sfen.asText());
    } catch (BadInputException e) {
      throw e.at("start_sfen");
    }
  }

  private static void takeConstant(ObjectNode all, String key, String expected) {
    JsonNode value = take(all, key);
    if (!expected.equals(value.textValue())) {
      throw Schema.mismatch(key, "'" + expected + "'", value);
    }
  }

  private static JsonNode take(ObjectNode all, String key) {
    JsonNode value = all.path(key);
    all.remove(key);
    return value;
  }
}
