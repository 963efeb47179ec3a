package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.protocol.json.Json;
import io.shobu.record.SavedGame;
import io.shobu.rules.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The SSGF extension in which a finished game says who played it, and which change ended it. */
final class PlayExtension {
  private static final String NAME = "io.shobu.play";
  private static final String REVISION = "revision";

  private record Fields(
      int version,
      int level,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer elo,
      Side side) {}

  private PlayExtension() {}

  static SavedGame.Builder addTo(GameState state) {
    Players players = state.session().players();
    Fields fields = new Fields(players.version(), players.level(), players.elo(), players.side());
    return state.session().saved().toBuilder()
        .extension(NAME, Json.object(fields).put(REVISION, state.revision()));
  }

  /** A game without the extension is one of two people. */
  static GameSession sessionOf(SavedGame saved) {
    return of(saved)
        .map(json -> GameSession.against(saved, players(json)))
        .orElseGet(() -> GameSession.opened(saved));
  }

  /** Whether the game ended in the change that made this revision. */
  static boolean endedAt(SavedGame saved, long revision) {
    return of(saved).filter(json -> json.path(REVISION).asLong(-1) == revision).isPresent();
  }

  private static Optional<JsonNode> of(SavedGame saved) {
    return saved.extension(NAME).filter(JsonNode::isObject);
  }

  private static Players players(JsonNode json) {
    int version = Json.field(json, "version", int.class);
    checkInput(
        version <= Players.RATED_VERSION,
        "it is version %s, from a later Shobu Engine; upgrade to open it",
        version);
    Fields fields = Json.bind(json, Fields.class);
    return new Players(fields.level(), fields.elo(), fields.side());
  }
}
