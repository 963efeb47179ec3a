package io.shobu.api;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import io.shobu.text.Text;
import java.util.List;
import java.util.Map;

/** What a request can {@code do}, and the fields that it takes beside that and {@code id}. */
enum Verb {
  STATE("position", "drawRules"),
  EVALUATE("position"),
  ANALYSE("position", "drawRules", "nodes", "depth", "time", "lines"),
  BOOK("position"),
  SOLVE("position", "drawRules", "nodes", "depth", "time", "any"),
  REVIEW("position", "game", "nodes", "time"),
  CHOOSE("position", "drawRules", "elo", "level", "seed"),
  DIAGRAM("position", "side", "draw", "lastTurn"),
  CANCEL("target");

  private static final Map<String, Verb> BY_NAME =
      Maps.uniqueIndex(List.of(values()), Verb::toString);

  final ImmutableSet<String> fields;

  Verb(String... fields) {
    this.fields = ImmutableSet.<String>builder().add("id", "do").add(fields).build();
  }

  static Verb named(String name) {
    Verb verb = name.equals("analyze") ? ANALYSE : BY_NAME.get(name);
    if (verb == null) {
      throw new RequestException(
          ErrorCode.UNKNOWN_VERB,
          "'do' must be one of "
              + String.join(", ", BY_NAME.keySet())
              + ", not "
              + Text.quote(name));
    }
    return verb;
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
