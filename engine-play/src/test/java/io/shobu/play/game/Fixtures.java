package io.shobu.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Path;

/** Puts a streak in a data folder, as an earlier server would have left it. */
public final class Fixtures {
  /** Black wins by {@link #WIN}. After {@link #BLUNDER}, White wins on board 2. */
  public static final String SHARP = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|3W/4/1B2/B2B b 0";

  public static final String WIN = "0a1c3:3b2d4";
  public static final String BLUNDER = "0d1d2:1d1d2";

  /** The first turn of a new game, and the {@link FirstTurnOpponent}'s reply. */
  public static final String OPENING = "0b1b2:1c1c2";

  public static final String REPLY = "2a4a2:1a4a2";

  private Fixtures() {}

  public static void streak(Path data, int streak, int best, String position) throws IOException {
    streak(data, streak, best, GameSession.begin(Position.parse(position), streak + 1, Side.BLACK));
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
}
