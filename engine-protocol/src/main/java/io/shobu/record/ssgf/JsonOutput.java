package io.shobu.record.ssgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.UnsignedBytes;
import io.shobu.BadInputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Writes JSON as SSGF demands it, with keys sorted at every depth. */
public final class JsonOutput {
  /** By code point. A string's own order differs beyond U+FFFF. */
  private static final Comparator<String> KEY_ORDER =
      Comparator.comparing(key -> key.getBytes(UTF_8), UnsignedBytes.lexicographicalComparator());

  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
  private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
  private static final Separators SEPARATORS =
      Separators.createDefaultInstance()
          .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
          .withObjectEmptySeparator("")
          .withArrayEmptySeparator("");

  private JsonOutput() {}

  public static String compact(JsonNode value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static JsonGenerator indented(Writer text) throws IOException {
    return FACTORY
        .createGenerator(text)
        .setPrettyPrinter(
            new DefaultPrettyPrinter(SEPARATORS)
                .withObjectIndenter(INDENT)
                .withArrayIndenter(INDENT));
  }

  public static List<String> sortedKeys(JsonNode object) {
    return object.properties().stream().map(Map.Entry::getKey).sorted(KEY_ORDER).toList();
  }

  static void write(JsonNode value, JsonGenerator out) throws IOException {
    if (value.isContainerNode() && out.getOutputContext().getNestingDepth() >= FileLimits.NESTING) {
      throw FileLimits.tooDeep();
    }
    switch (value.getNodeType()) {
      case OBJECT -> {
        out.writeStartObject();
        for (String key : sortedKeys(value)) {
          out.writeFieldName(key);
          write(value.path(key), out);
        }
        out.writeEndObject();
      }
      case ARRAY -> {
        out.writeStartArray();
        for (JsonNode element : value) {
          write(element, out);
        }
        out.writeEndArray();
      }
      case NUMBER -> {
        if (!Double.isFinite(value.doubleValue())) {
          throw new BadInputException("a number must be finite, not " + value.asText());
        }
        out.writeNumber(value.asText());
      }
      case STRING -> out.writeString(value.asText());
      case BOOLEAN -> out.writeBoolean(value.booleanValue());
      case NULL -> out.writeNull();
      default -> throw new BadInputException("not plain JSON: a " + value.getNodeType() + " node");
    }
  }
}
