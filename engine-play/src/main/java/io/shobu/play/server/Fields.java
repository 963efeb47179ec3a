package io.shobu.play.server;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.shobu.rules.Side;
import java.io.IOException;

/**
 * A JSON object from a request or a stored file. A field that is missing or of the wrong kind is an
 * {@link IllegalArgumentException} that names it.
 */
final class Fields {
  private static final int MAX_NESTING = 64;
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final JsonNode object;

  private Fields(JsonNode object) {
    this.object = object;
  }

  static Fields parse(byte[] json) {
    JsonNode root;
    try {
      root = JSON.readTree(json);
    } catch (StreamConstraintsException e) {
      throw new IllegalArgumentException("the JSON is nested too deeply or has a huge value", e);
    } catch (IOException e) {
      throw new IllegalArgumentException("the text is not well-formed JSON", e);
    }
    checkArgument(root.isObject(), "a JSON object is needed");
    return new Fields(root);
  }

  boolean has(String name) {
    return object.hasNonNull(name);
  }

  String text(String name) {
    JsonNode value = object.path(name);
    checkArgument(value.isTextual(), "'%s' must be a string", name);
    return value.textValue();
  }

  ImmutableList<String> texts(String name) {
    JsonNode values = object.path(name);
    checkArgument(values.isArray(), "'%s' must be an array of strings", name);
    ImmutableList.Builder<String> texts = ImmutableList.builder();
    for (JsonNode value : values) {
      checkArgument(value.isTextual(), "'%s' must be an array of strings", name);
      texts.add(value.textValue());
    }
    return texts.build();
  }

  long wholeNumber(String name) {
    JsonNode value = object.path(name);
    checkArgument(
        value.isIntegralNumber() && value.canConvertToLong(), "'%s' must be a whole number", name);
    return value.longValue();
  }

  int number(String name, int least, int most) {
    long value = wholeNumber(name);
    checkArgument(value >= least && value <= most, "'%s' must be from %s to %s", name, least, most);
    return (int) value;
  }

  Side side(String name) {
    return switch (Ascii.toLowerCase(text(name))) {
      case "black" -> Side.BLACK;
      case "white" -> Side.WHITE;
      default -> throw new IllegalArgumentException("'" + name + "' must be black or white");
    };
  }

  /** How a constant is spelled in JSON. */
  static String spell(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name());
  }
}
