package io.shobu.client;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Longs;
import io.shobu.json.NotABean;
import io.shobu.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** An option that a UGI engine has declared. Immutable. */
@NotABean
public final class EngineOption {
  private static final ImmutableSet<String> KEYWORDS =
      ImmutableSet.of("default", "min", "max", "var");

  /** The kind of value that an option takes. */
  public enum Type {
    /** "true" or "false". */
    CHECK,
    /** A whole number. */
    SPIN,
    /** One of the {@link EngineOption#choices}. */
    COMBO,
    /** No value: setting it makes the engine do something. */
    BUTTON,
    /** Any text. An unknown type counts as this. */
    STRING
  }

  private final String name;
  private final Type type;
  private final ImmutableListMultimap<String, String> fields;

  private EngineOption(String name, Type type, ImmutableListMultimap<String, String> fields) {
    this.name = name;
    this.type = type;
    this.fields = fields;
  }

  /** {@return the name, with single spaces between its words} */
  public String name() {
    return name;
  }

  /** {@return the kind of value that it takes} */
  public Type type() {
    return type;
  }

  /** {@return the value that it has at first; empty text if none is declared} */
  public String defaultValue() {
    return fields.get("default").stream().findFirst().orElse("");
  }

  /** {@return the least value, if one is declared} */
  public OptionalLong min() {
    return number("min");
  }

  /** {@return the greatest value, if one is declared} */
  public OptionalLong max() {
    return number("max");
  }

  /** {@return the values of a {@link Type#COMBO}} */
  public ImmutableList<String> choices() {
    return fields.get("var");
  }

  @Override
  public String toString() {
    return name + " (" + Ascii.toLowerCase(type.name()) + ")";
  }

  /** Reads "option name NAME type TYPE ...". Any other line gives nothing. */
  static Optional<EngineOption> parse(List<String> words) {
    int typeAt = words.indexOf("type");
    if (typeAt < 3
        || typeAt == words.size() - 1
        || !words.subList(0, 2).equals(List.of("option", "name"))) {
      return Optional.empty();
    }
    Type type =
        Enums.getIfPresent(Type.class, Ascii.toUpperCase(words.get(typeAt + 1))).or(Type.STRING);
    String name = String.join(" ", words.subList(2, typeAt));
    return Optional.of(
        new EngineOption(name, type, fields(words.subList(typeAt + 2, words.size()), type)));
  }

  /** Refuses a value that the declaration rules out. */
  void check(String value) {
    if (type == Type.SPIN && (min().isPresent() || max().isPresent())) {
      long least = min().orElse(Long.MIN_VALUE);
      long most = max().orElse(Long.MAX_VALUE);
      Long number = Longs.tryParse(CharMatcher.is('+').trimLeadingFrom(value.strip()));
      checkInput(
          number != null && number >= least && number <= most,
          "takes %s%s%s, not %s",
          name,
          min().isPresent() ? " from " + least : "",
          max().isPresent() ? " up to " + most : "",
          Text.quote(value));
    }
    List<String> allowed = type == Type.CHECK ? List.of("true", "false") : choices();
    checkInput(
        allowed.isEmpty() || allowed.stream().anyMatch(value.strip()::equalsIgnoreCase),
        "takes %s as one of %s, not %s",
        name,
        allowed,
        Text.quote(value));
  }

  boolean isCalled(String typed) {
    return name.equalsIgnoreCase(String.join(" ", Text.words(typed)));
  }

  private static ImmutableListMultimap<String, String> fields(List<String> words, Type type) {
    ImmutableListMultimap.Builder<String, String> fields = ImmutableListMultimap.builder();
    int start = 0;
    for (int end = 1; end <= words.size(); end++) {
      // A string's default runs to the end of the line, whatever words it holds.
      if (end == words.size() || (type != Type.STRING && KEYWORDS.contains(words.get(end)))) {
        fields.put(words.get(start), String.join(" ", words.subList(start + 1, end)));
        start = end;
      }
    }
    return fields.build();
  }

  private OptionalLong number(String field) {
    return fields.get(field).stream()
        .map(Longs::tryParse)
        .filter(Objects::nonNull)
        .mapToLong(Long::longValue)
        .findFirst();
  }
}
