package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tag pair of PGN, such as {@code [Event "Club night"]}. */
public record Tag(String name, String value) {
  private static final Pattern PAIR = Pattern.compile("(?s)\\[\\h*(\\w+)\\h+[\"“](.*)[\"”]\\h*]");
  private static final Pattern ESCAPED = Pattern.compile("\\\\([\"\\\\])");

  /** Reads the text of a token. */
  public static Tag parse(String text) {
    Matcher pair = PAIR.matcher(text);
    checkInput(pair.matches(), "the tag %s does not end in \"]", quote(text));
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
