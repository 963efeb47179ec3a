package io.shobu.record;

import static io.shobu.text.Text.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;

/**
 * Reads JSON as SSGF demands it: unique keys, finite numbers and whole characters. It builds the
 * tree itself so as to stop at the limits before memory is spent.
 */
final class JsonInput {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(FileLimits.METADATA_BYTES)
                  .maxNameLength(FileLimits.METADATA_BYTES)
                  .build())
          .build();

  /** The parts of Jackson's messages that speak to programmers. */
  private static final Pattern JARGON =
      Pattern.compile(
          "(?s)(: enable `| \\(not recognized as| \\(consider| \\((start marker|for \\w+ start)).*");

  /** Reads one document, starting with {@link #next}. */
  interface Reading<T> {
    T from(JsonInput input) throws IOException;
  }

  private final JsonParser parser;

  /**
   * Never more than the compact size of what has been kept; {@link SavedGame} has the last word.
   */
  private int spent;

  private JsonInput(JsonParser parser) {
    this.parser = parser;
  }

  static JsonNode read(Reader text) throws IOException {
    return read(text, input -> input.value(input.next()));
  }

  static <T> T read(Reader text, Reading<T> reading) throws IOException {
    try (JsonParser parser = FACTORY.createParser(text)) {
      JsonInput input = new JsonInput(parser);
      T value = reading.from(input);
      if (parser.nextToken() != null) {
        throw input.fault("more follows the end of the JSON; a file holds one game");
      }
      return value;
    } catch (StreamConstraintsException e) {
      throw e.getOriginalMessage().startsWith("Number")
          ? new SavedGameException("a number is longer than the limit of 1,000 digits")
          : FileLimits.tooMuchMetadata();
    } catch (JsonProcessingException e) {
      String reason = JARGON.matcher(e.getOriginalMessage()).replaceFirst("");
      throw new SavedGameException(
          reason.startsWith("Unexpected end-of-input")
              ? "the JSON is cut short"
              : "bad JSON at " + place(e.getLocation()) + ": " + reason);
    } catch (CharacterCodingException e) {
      throw new SavedGameException("the JSON is not valid UTF-8: save it in that encoding");
    }
  }

  JsonToken next() throws IOException {
    JsonToken token = parser.nextToken();
    if (token == null) {
      throw new SavedGameException("the JSON is cut short");
    }
    if (depth() > FileLimits.NESTING) {
      throw FileLimits.tooDeep();
    }
    return token;
  }

  /** The text of the present key, string or number. */
  String text() throws IOException {
    return parser.getText();
  }

  /** The value that starts with the present token. */
  JsonNode value(JsonToken token) throws IOException {
    spend(token.isStructStart() ? 2 : parser.getTextLength());
    return switch (token) {
      case START_OBJECT -> object();
      case START_ARRAY -> array();
      case VALUE_STRING -> NODES.textNode(wholeText());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(token);
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }

  /** Passes over the value that starts with the present token. */
  void skip(JsonToken token) throws IOException {
    int inside = depth();
    while (token.isStructStart() && depth() >= inside) {
      next();
    }
  }

  /** Adds the present key and its value to an object. */
  void field(ObjectNode object) throws IOException {
    String key = wholeText();
    spend(key.length());
    if (object.has(key)) {
      throw repeated(key);
    }
    object.set(key, value(next()));
  }

  SavedGameException repeated(String key) {
    return fault("the key " + quote(key) + " appears twice");
  }

  private ObjectNode object() throws IOException {
    ObjectNode object = NODES.objectNode();
    while (next() != JsonToken.END_OBJECT) {
      field(object);
    }
    return object;
  }

  private ArrayNode array() throws IOException {
    ArrayNode array = NODES.arrayNode();
    for (JsonToken token = next(); token != JsonToken.END_ARRAY; token = next()) {
      spend(array.isEmpty() ? 0 : 1);
      array.add(value(token));
    }
    return array;
  }

  private JsonNode number(JsonToken token) throws IOException {
    String spelling = text();
    if (!Double.isFinite(Double.parseDouble(spelling))) {
      throw fault("the number " + quote(spelling) + " is out of range");
    }
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return switch (parser.getNumberType()) {
        case INT -> NODES.numberNode(parser.getIntValue());
        case LONG -> NODES.numberNode(parser.getLongValue());
        default -> NODES.numberNode(parser.getBigIntegerValue());
      };
    }
    try {
      return new SpelledNumber(spelling);
    } catch (NumberFormatException e) {
      throw fault("the number " + quote(spelling) + " is out of range");
    }
  }

  private String wholeText() throws IOException {
    String text = text();
    if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw fault("a string holds half of a surrogate pair, which is no character");
    }
    return text;
  }

  private int depth() {
    return parser.getParsingContext().getNestingDepth();
  }

  private void spend(int bytes) {
    spent += bytes;
    if (spent > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
  }

  private SavedGameException fault(String reason) {
    return new SavedGameException(reason).at(place(parser.currentTokenLocation()));
  }

  private static String place(JsonLocation location) {
    return "line " + location.getLineNr() + ", column " + location.getColumnNr();
  }

  /** A number that is written back as it was read, so that a round trip rounds nothing. */
  private static final class SpelledNumber extends DecimalNode {
    private static final long serialVersionUID = 1L;

    private final String spelling;

    SpelledNumber(String spelling) {
      super(new BigDecimal(spelling));
      this.spelling = spelling;
    }

    @Override
    public String asText() {
      return spelling;
    }
  }
}
