package io.shobu.record;

import static io.shobu.text.Text.quote;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableMap;
import io.shobu.record.text.Tag;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Where a game's tags are kept: in SSGF's own field if it has one, and else in the extension. */
final class PgnTags {
  static final String RESULT = "Result";

  /** The result in words, since a score does not say which side it names first. */
  static final String OUTCOME = "Outcome";

  static final Tag VARIANT = new Tag("Variant", "Shobu");

  static final ImmutableMap<String, JsonPointer> FIELDS =
      ImmutableMap.of(
          "Event", JsonPointer.compile("/event/name"),
          "Site", JsonPointer.compile("/event/location"),
          "Round", JsonPointer.compile("/event/round"),
          "Black", JsonPointer.compile("/players/black/name"),
          "White", JsonPointer.compile("/players/white/name"),
          "GameId", JsonPointer.compile("/game_id"));

  private static final Pattern NAME = Pattern.compile("\\w{1,255}");
  private static final int MAX_TAGS = 1000;

  private PgnTags() {}

  static ImmutableMap<String, String> all(ObjectNode details) {
    ImmutableMap.Builder<String, String> tags = ImmutableMap.builder();
    FIELDS.forEach(
        (name, field) -> {
          if (details.at(field).isTextual()) {
            tags.put(name, details.at(field).asText());
          }
        });
    for (JsonNode tag : Annotations.of(details).path("tags")) {
      tags.put(tag.path("name").asText(), tag.path("value").asText());
    }
    return tags.buildOrThrow();
  }

  /** Whether the tag says only what the game and its result do, so that it is not kept. */
  static boolean isDerived(Tag tag) {
    return tag.position().isPresent()
        || tag.is("SetUp")
        || tag.is(OUTCOME)
        || (tag.is(VARIANT.name()) && tag.value().equalsIgnoreCase(VARIANT.value()));
  }

  /** Sets a tag for a program, which declares a result in another way. */
  static void put(Tag tag, ObjectNode details) {
    if (tag.is(RESULT)) {
      throw decidedByTheGame(tag);
    }
    if (!isDerived(tag) || !tag.is(VARIANT.name())) {
      set(tag, details);
    }
  }

  /** Sets a tag of the extension. A score that names no side is kept until the result is known. */
  static void keep(Tag tag, GameResult result, ObjectNode details) {
    if (!tag.is(RESULT) || result.equals(GameResult.unfinished())) {
      set(tag, details);
    }
  }

  static void set(Tag tag, ObjectNode details) {
    if (!NAME.matcher(tag.name()).matches()) {
      throw new SavedGameException(
          "a tag's name is 1 to 255 ASCII letters, digits or _, not " + quote(tag.name()));
    }
    if (isDerived(tag)) {
      throw decidedByTheGame(tag);
    }
    Optional<JsonPointer> field = fieldOf(tag.name());
    if (field.isPresent()) {
      details.withObject(field.get().head()).put(key(field.get()), tag.value());
      return;
    }
    ArrayNode tags = Annotations.edit(details).withArrayProperty("tags");
    int index = indexOf(tag.name(), tags);
    if (index == MAX_TAGS) {
      throw new SavedGameException("more than the limit of 1,000 tags");
    }
    (index < tags.size() ? (ObjectNode) tags.get(index) : tags.addObject())
        .put("name", tag.name())
        .put("value", tag.value());
  }

  static void remove(String name, ObjectNode details) {
    Optional<JsonPointer> field = fieldOf(name);
    if (field.isPresent() && details.at(field.get().head()) instanceof ObjectNode owner) {
      owner.remove(key(field.get()));
    } else if (Annotations.of(details).path("tags") instanceof ArrayNode tags) {
      tags.remove(indexOf(name, tags));
    }
  }

  private static int indexOf(String name, ArrayNode tags) {
    int index = 0;
    while (index < tags.size() && !tags.get(index).path("name").asText().equalsIgnoreCase(name)) {
      index++;
    }
    return index;
  }

  private static Optional<JsonPointer> fieldOf(String name) {
    return FIELDS.entrySet().stream()
        .filter(field -> field.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findAny();
  }

  private static String key(JsonPointer field) {
    return field.last().getMatchingProperty();
  }

  private static SavedGameException decidedByTheGame(Tag tag) {
    return new SavedGameException(
        "the tag " + tag.name() + " follows from the game and its result, and cannot be set");
  }
}
