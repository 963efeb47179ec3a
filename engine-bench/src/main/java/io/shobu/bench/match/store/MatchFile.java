package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.protocol.json.Json;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The content of {@code match.json}.
 *
 * @param plan a {@link StoredConfig}
 * @param openings kept so that the match can go on under a release with other built-in ones
 * @param played who has played under each engine's name
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record MatchFile(
    int version,
    ObjectNode plan,
    List<String> openings,
    @JsonSetter(nulls = Nulls.SET) Map<String, List<Identity>> played) {
  static final String NAME = "match.json";
  static final int VERSION = 1;

  MatchFile {
    played = requireNonNullElse(played, Map.of());
  }

  static MatchFile read(Path folder) throws IOException {
    Path file = folder.resolve(NAME);
    try {
      JsonNode json = Json.MAPPER.readTree(Files.readAllBytes(file));
      int version = json.path("version").asInt();
      checkInput(
          version <= VERSION, "%s is of version %s, which needs a newer release", file, version);
      checkInput(
          version >= 1 && json.path("plan").isObject() && !json.path("openings").isEmpty(),
          "%s does not describe a match: choose another folder",
          file);
      json.path("openings").forEach(sfen -> checkOpening(sfen.asText(), file));
      return Json.MAPPER.treeToValue(json, MatchFile.class);
    } catch (JacksonException e) {
      throw new BadInputException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  void write(Path folder) throws IOException {
    Json.write(folder.resolve(NAME), this);
  }

  private static void checkOpening(String sfen, Path file) {
    try {
      Position unused = Position.parse(sfen);
    } catch (BadInputException e) {
      throw new BadInputException(file + " is damaged: " + e.getMessage(), e);
    }
  }
}
