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
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite.Opening;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.config.Schedule;
import io.shobu.protocol.json.Json;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code match.json}.
 *
 * @param plan a {@link StoredConfig}
 * @param openings kept so that the match can go on under a release with other built-in ones
 * @param named the names and turns of those openings that have any
 * @param played who has played under each engine's name
 * @param stages the sizes that the tournament had before each late entry
 * @param run what the last run was told, for a run that is told only the folder
 * @param replay there only while games are being put apart, so that a killed run can finish that
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record MatchFile(
    int version,
    ObjectNode plan,
    List<String> openings,
    List<NamedOpening> named,
    @JsonSetter(nulls = Nulls.SET) Map<String, List<Identity>> played,
    List<Schedule.Stage> stages,
    List<String> withdrawn,
    @JsonSetter(nulls = Nulls.SET) @Nullable Run run,
    @JsonSetter(nulls = Nulls.SET) @Nullable Replay replay) {
  static final String NAME = "match.json";

  /** Version 2 has stages, withdrawals or a replay, which a reader of version 1 must not ignore. */
  private static final int VERSION = 2;

  record NamedOpening(String name, String from, String turns) {
    static NamedOpening of(Opening opening) {
      return new NamedOpening(
          opening.name(), opening.game().firstPosition().toString(), opening.turns());
    }

    Opening opening() {
      return new Opening(name, Game.parse(from + " moves " + turns));
    }
  }

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Run(
      String home,
      @JsonSetter(nulls = Nulls.SET) @Nullable String openingsFile,
      int concurrency,
      long startTimeoutMs,
      String title,
      boolean details,
      @JsonSetter(nulls = Nulls.SET) MatchConfig.@Nullable Anchor anchor) {
    static @Nullable Run of(MatchConfig config) {
      RunConfig run = config.run();
      return run.home() == null
          ? null
          : new Run(
              run.home().toString(),
              Objects.toString(run.openingsFile(), null),
              run.concurrency(),
              config.settings().startMillis(),
              run.title(),
              run.showsDetails(),
              config.anchor());
    }
  }

  /** These engines' games go to {@code replaced/NUMBER}. */
  record Replay(int number, Set<String> engines) {}

  MatchFile {
    played = requireNonNullElse(played, Map.of());
  }

  static MatchFile of(
      Roster roster,
      List<String> openings,
      Map<String, List<Identity>> played,
      @Nullable Replay replay) {
    MatchConfig config = roster.config();
    List<String> withdrawn =
        config.settings().absent().stream().sorted().map(config::name).toList();
    return new MatchFile(
        roster.stages().isEmpty() && withdrawn.isEmpty() && replay == null ? 1 : VERSION,
        Json.object(StoredConfig.of(config)),
        openings,
        openings.stream()
            .distinct()
            .flatMap(sfen -> config.openings().named(sfen).stream())
            .map(NamedOpening::of)
            .toList(),
        played,
        roster.stages(),
        withdrawn,
        Run.of(config),
        replay);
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
