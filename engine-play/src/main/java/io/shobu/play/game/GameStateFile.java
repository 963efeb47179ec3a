package io.shobu.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The file of the streak, which is {@code scored}, or of practice. */
public record GameStateFile(JsonFile file, boolean scored) {
  private static final int MAX_STREAK = 1_000_000;

  private record Content(
      int version,
      long revision,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer streak,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer best,
      int level,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer elo,
      Side side,
      long seed,
      @Nullable Integer cutAtDepth,
      String game) {}

  public static GameStateFile streak(Path folder) {
    return new GameStateFile(new JsonFile(folder.resolve("streak.json"), 1, "the streak"), true);
  }

  public static GameStateFile practice(Path folder) {
    return new GameStateFile(
        new JsonFile(folder.resolve("practice.json"), Players.RATED_VERSION, "practice"), false);
  }

  String name() {
    return scored ? "streak" : "practice";
  }

  /** Reads the file, or starts afresh, as {@link JsonFile#load} says. */
  GameState load(Consumer<String> report) throws IOException {
    return file.load(Content.class, this::decode, report)
        .orElseGet(scored ? GameState::firstStreak : GameState::firstPractice);
  }

  void save(GameState state) throws IOException {
    GameSession session = state.session();
    StreakScore score = state.score();
    file.save(
        new Content(
            session.players().version(),
            state.revision(),
            score == null ? null : score.streak(),
            score == null ? null : score.best(),
            session.level(),
            session.elo(),
            session.side(),
            session.seed(),
            session.cutAtDepth(),
            SavedGames.toString(session.saved(), GameFormat.TEXT)));
  }

  private GameState decode(Content content) {
    StreakScore score =
        scored
            ? new StreakScore(count("streak", content.streak()), count("best", content.best()))
            : null;
    GameSession session =
        new GameSession(
            SavedGames.read(content.game().getBytes(UTF_8), "its game"),
            new Players(
                Json.inRange("level", content.level(), scored ? 1 : 0, MAX_STREAK + 1),
                content.elo(),
                content.side()),
            content.seed(),
            content.cutAtDepth() == null ? null : count("cutAtDepth", content.cutAtDepth()));
    return new GameState(content.revision(), score, session);
  }

  private static int count(String field, @Nullable Integer value) {
    return Json.inRange(field, requireNonNullElse(value, -1), 0, MAX_STREAK);
  }
}
