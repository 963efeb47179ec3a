package io.shobu.play.server;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Path;

/** Puts a streak in a data folder, as an earlier server would have left it. */
final class Stored {
  /** Black wins by {@link #WIN}. After {@link #BLUNDER}, White wins on board 2. */
  static final String SHARP = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|3W/4/1B2/B2B b 0";

  static final String WIN = "0a1c3:3b2d4";
  static final String BLUNDER = "0d1d2:1d1d2";

  /** The first turn of a new game, and the {@link PlainPlayer}'s reply. */
  static final String OPENING = "0b1b2:1c1c2";

  static final String REPLY = "2a4a2:1a4a2";

  private Stored() {}

  static void streak(Path data, int streak, int best, String position) throws IOException {
    Sitting sitting = Sitting.begin(Position.parse(position), streak + 1, Side.BLACK);
    new TableFile(data.resolve("streak.json"), true)
        .save(new TableState(1, new Run(streak, best), sitting));
  }

  static PlayServer serve(Path data) throws IOException {
    return serve(data, 0);
  }

  static PlayServer serve(Path data, int port) throws IOException {
    return PlayServer.start(port, data, notice -> {}, PlainPlayer::new);
  }
}
