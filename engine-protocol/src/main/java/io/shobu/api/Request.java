package io.shobu.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.json.Json;
import io.shobu.text.Text;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** One request's fields, each checked when it is asked for. A null field counts as left out. */
record Request(JsonNode json) {
  /** Stands for a line that has no id, because it could not be read. */
  static final Request UNREADABLE = new Request(NullNode.getInstance());

  /** Answers are ASCII, so that a client may read them in whatever encoding it likes. */
  private static final ObjectWriter WRITER =
      Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

  static Request parse(String line) {
    byte[] bytes = line.getBytes(UTF_8);
    if (bytes.length > LineReader.MAX_BYTES) {
      throw tooLong();
    }
    try {
      return new Request(Json.parse(bytes));
    } catch (BadInputException e) {
      throw new RequestException(ErrorCode.BAD_JSON, String.valueOf(e.getMessage()));
    }
  }

  static RequestException tooLong() {
    return new RequestException(ErrorCode.TOO_LARGE, "a request may have up to 1 MiB");
  }

  JsonNode id() {
    return has("id") ? json.path("id") : NullNode.getInstance();
  }

  /** Also refuses a field that the verb does not take, since a misspelt limit would do nothing. */
  Verb verb() {
    Verb verb = Verb.named(text("do").orElseThrow(() -> missing("do")));
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      if (!verb.fields.contains(field.getKey())) {
        throw RequestException.badField(
            field.getKey(),
            "%s has no field %s; it takes %s"
                .formatted(verb, Text.quote(field.getKey()), String.join(", ", verb.fields)));
      }
    }
    return verb;
  }

  boolean has(String field) {
    return json.hasNonNull(field);
  }

  Optional<String> text(String field) {
    return value(field, String.class, "a string");
  }

  boolean flag(String field) {
    return value(field, Boolean.class, "true or false").orElse(false);
  }

  OptionalLong number(String field, long least, long most) {
    if (!has(field)) {
      return OptionalLong.empty();
    }
    JsonNode value = json.path(field);
    if (!value.canConvertToExactIntegral()
        || !value.canConvertToLong()
        || value.longValue() < least
        || value.longValue() > most) {
      throw mustBe(field, "a whole number from " + least + " to " + most);
    }
    return OptionalLong.of(value.longValue());
  }

  /** A field in its usual form, or else an error which says that it must be {@code wanted}. */
  <T> Optional<T> value(String field, Class<T> type, String wanted) {
    try {
      return has(field)
          ? Optional.of(Json.MAPPER.treeToValue(json.path(field), type))
          : Optional.empty();
    } catch (JsonProcessingException e) {
      throw mustBe(field, wanted);
    }
  }

  static RequestException missing(String field) {
    return RequestException.badField(field, "'" + field + "' is needed");
  }

  /** The line that answers this request. */
  String answer(ObjectNode fields) {
    ObjectNode answer = Json.MAPPER.createObjectNode().set("id", id());
    try {
      return WRITER.writeValueAsString(answer.setAll(fields));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  String error(RequestException refusal) {
    return answer(Json.MAPPER.createObjectNode().set("error", refusal.toJson()));
  }

  private static RequestException mustBe(String field, String wanted) {
    return RequestException.badField(field, "'" + field + "' must be " + wanted);
  }
}
