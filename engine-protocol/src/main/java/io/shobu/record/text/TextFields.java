package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.record.ssgf.JsonInput;
import io.shobu.record.ssgf.JsonOutput;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Comments like {@code ssgf.players: {...}}, which hold the fields that text has no place for. */
public final class TextFields {
  private static final String PREFIX = "ssgf.";
  private static final Pattern FIELD = Pattern.compile("ssgf\\.\\w+:");

  private TextFields() {}

  public static String format(String key, JsonNode value) {
    return PREFIX + key + ": " + JsonOutput.compact(value);
  }

  public static boolean isField(String comment) {
    return FIELD.matcher(comment).lookingAt();
  }

  /** Puts the field of such a comment among a game's details. */
  public static void read(String comment, ObjectNode details) {
    int colon = comment.indexOf(':');
    byte[] json = Text.trim(comment.substring(colon + 1)).getBytes(UTF_8);
    try {
      String key = comment.substring(PREFIX.length(), colon);
      JsonNode earlier = details.replace(key, JsonInput.read(json, null));
      checkInput(earlier == null, "the field appears twice");
    } catch (BadInputException e) {
      throw e.at(quote(comment.substring(0, colon)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
