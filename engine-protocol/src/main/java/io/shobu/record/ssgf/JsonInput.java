package io.shobu.record.ssgf;

import static io.shobu.text.Text.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import io.shobu.BadInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads JSON as SSGF demands it: unique keys, finite numbers and whole characters. */
public final class JsonInput extends JsonParserDelegate {
  private static final int MAX_DIGITS = 1000;
  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(FileLimits.NESTING)
                          .maxStringLength(FileLimits.METADATA_BYTES)
                          .maxNameLength(FileLimits.METADATA_BYTES)
                          .maxNumberLength(FileLimits.METADATA_BYTES)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final @Nullable String skippedArray;

  /** Never more than the compact size of what was read, so that memory is bounded early. */
  private int size;

  private JsonInput(JsonParser parser, @Nullable String skippedArray) {
    super(parser);
    this.skippedArray = skippedArray;
  }

  /** Reads a document. The array in the top object's field of this name, if any, reads as empty. */
  public static JsonNode read(byte[] bytes, @Nullable String skippedArray) throws IOException {
    JsonInput parser = new JsonInput(parser(bytes), skippedArray);
    try {
      JsonNode value = MAPPER.readTree(parser);
      if (value == null) {
        throw new BadInputException("the JSON is cut short");
      }
      return value;
    } catch (JsonEOFException e) {
      throw new BadInputException("the JSON is cut short");
    } catch (StreamConstraintsException e) {
      throw parser.depth() > FileLimits.NESTING
          ? FileLimits.tooDeep()
          : FileLimits.tooMuchMetadata();
    } catch (MismatchedInputException e) {
      throw parser.fault(
          parser.currentName() == null
              ? "more follows the end of the JSON; a file holds one game"
              : "the key " + quote(parser.currentName()) + " appears twice");
    } catch (JsonProcessingException | CharConversionException e) {
      throw parser.currentLocation().getByteOffset() >= 0 && !Utf8.isWellFormed(bytes)
          ? new BadInputException("the JSON is not valid UTF-8: save it in that encoding")
          : new BadInputException("bad JSON at " + place(parser.currentLocation()));
    }
  }

  static JsonParser parser(byte[] bytes) throws IOException {
    return MAPPER.createParser(bytes);
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    if (isExpectedStartArrayToken()
        && depth() == 2
        && skippedArray != null
        && skippedArray.equals(currentName())) {
      return delegate.skipChildren().currentToken();
    }
    JsonToken token = delegate.nextToken();
    if (token != null) {
      check(token, getText());
    }
    return token;
  }

  /** A number that is written back as it was read, so that a round trip keeps every digit. */
  @Override
  public BigDecimal getDecimalValue() throws IOException {
    String spelling = getText();
    try {
      return new BigDecimal(spelling) {
        @Override
        public String toString() {
          return spelling;
        }
      };
    } catch (NumberFormatException e) {
      throw fault("the number " + quote(spelling) + " is out of range");
    }
  }

  private void check(JsonToken token, String text) {
    size += Math.max(text.length(), 1);
    if (size > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
    if (token.isNumeric() && CharMatcher.inRange('0', '9').countIn(text) > MAX_DIGITS) {
      throw fault("a number is longer than the limit of 1,000 digits");
    }
    if (token.isNumeric() && !Double.isFinite(Double.parseDouble(text))) {
      throw fault("the number " + quote(text) + " is out of range");
    }
    if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw fault("a string holds half of a surrogate pair, which is no character");
    }
  }

  private int depth() {
    return getParsingContext().getNestingDepth();
  }

  private BadInputException fault(String reason) {
    return new BadInputException(reason).at(place(currentTokenLocation()));
  }

  private static String place(JsonLocation location) {
    return "line " + location.getLineNr() + ", column " + location.getColumnNr();
  }
}
