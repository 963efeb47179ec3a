package io.shobu.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Puts a streak in a data folder, as an earlier server would have left it. */
public final class Fixtures {
  /** Black wins by {@link #WIN}. After {@link #BLUNDER}, White wins on board 2. */
  public static final String SHARP = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|3W/4/1B2/B2B b 0";

  public static final String WIN = "0a1c3:3b2d4";
  public static final String BLUNDER = "0d1d2:1d1d2";

  /** The first turn of a new game, and the {@link FirstTurnOpponent}'s reply. */
  public static final String OPENING = "0b1b2:1c1c2";

  public static final String REPLY = "2a4a2:1a4a2";

  /** Twelve turns from the start, with no position twice. The last stone to move lands on 3c3. */
  public static final List<String> LONG_GAME =
      List.of(
          "0a1a2:1a1a2",
          "2d4d3:3d4d3",
          "0b1b2:1b1b2",
          "2c4c3:3c4c3",
          "0c1c2:1c1c2",
          "2b4b3:3b4b3",
          "0a2a1:1a2a1",
          "2d3d4:3d3d4",
          "0b2b1:1b2b1",
          "2c3c4:3c3c4",
          "0d1d2:1d1d2",
          "2b3c3:3b3c3");

  private Fixtures() {}

  public static void streak(Path data, int streak, int best, String position) throws IOException {
    streak(
        data,
        streak,
        best,
        GameSession.begin(Position.parse(position), Players.againstLevel(streak + 1)));
  }

  public static void streak(Path data, int streak, int best, GameSession session)
      throws IOException {
    GameStateFile.streak(data).save(new GameState(1, new StreakScore(streak, best), session));
  }

  /** A file as release 0.1.0 wrote it. */
  public static String released(String name) throws IOException {
    return Resources.toString(
        Resources.getResource("io/shobu/play/release/" + name + ".json"), UTF_8);
  }

  /** A file as it is written today, which later releases must still open. */
  public static String golden(String name) throws IOException {
    return Resources.toString(Resources.getResource("io/shobu/play/golden/" + name), UTF_8);
  }

  /** Puts copies of the golden finished game in a data folder, one for each second. */
  public static void finishedGames(Path data, int count) throws IOException {
    Path folder = Files.createDirectories(data.resolve("games"));
    String game = golden("finished-game-v1.rssgf");
    for (int i = 0; i < count; i++) {
      String name = "20200101-00%02d%02d-000-streak.rssgf".formatted(i / 60, i % 60);
      Files.writeString(folder.resolve(name), game);
    }
  }

  /** A game against a rating, which the person has lost by giving up. */
  public static void lossToRating(Path data, int elo) throws IOException {
    GameSession lost =
        GameSession.begin(Position.start(), new Players(0, elo, Side.BLACK)).resign();
    new GameArchive(data.resolve("games"))
        .add(new GameState(1, null, lost), "practice", Instant.now());
  }
}
