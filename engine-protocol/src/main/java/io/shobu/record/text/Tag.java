package io.shobu.record.text;

import static com.google.common.base.Preconditions.checkArgument;

import io.shobu.text.Shapes;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tag pair of PGN, such as {@code [Event "Club night"]}. */
public record Tag(String name, String value) {
  private static final Pattern ESCAPED = Pattern.compile("\\\\([\"\\\\])");

  /** Reads the text of a token. */
  public static Tag parse(String text) {
    Matcher pair = Shapes.TAG_PAIR.matcher(text);
    checkArgument(pair.matches(), text);
    return new Tag(pair.group(1), Escapes.decode(ESCAPED.matcher(pair.group(2)).replaceAll("$1")));
  }

  /** Whether it has this name, in either letter case. */
  public boolean is(String other) {
    return name.equalsIgnoreCase(other);
  }

  /** The first position, if this is the tag for it. */
  public Optional<String> position() {
    return is("FEN") || is("SFEN") ? Optional.of(value) : Optional.empty();
  }

  @Override
  public String toString() {
    String escaped = Escapes.inTag(value).replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + name + " \"" + escaped + "\"]";
  }
}
