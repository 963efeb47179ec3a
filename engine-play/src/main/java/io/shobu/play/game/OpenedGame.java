package io.shobu.play.game;

import io.shobu.record.GameFormat;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A whole game for Review or Analyse, as the page is told of it.
 *
 * @param pgn all that its file says, for the page to hand back unread
 */
public record OpenedGame(
    GameView.Names names,
    int level,
    Side side,
    @Nullable Side ownSide,
    Position start,
    List<Turn> turns,
    String pgn) {
  public static OpenedGame of(GameSession session) {
    Game game = session.game();
    return new OpenedGame(
        GameView.Names.of(session.saved()),
        session.level(),
        session.side(),
        session.ownSide().or(() -> ownSideIn(session.saved())).orElse(null),
        game.firstPosition(),
        game.turns(),
        SavedGames.toString(session.saved(), GameFormat.PGN));
  }

  /** The page saves its player with no name, and the rival as a program. */
  private static Optional<Side> ownSideIn(SavedGame saved) {
    return Arrays.stream(Side.values())
        .filter(side -> saved.playerIsBot(side.opponent()) && !saved.playerIsBot(side))
        .filter(side -> saved.playerName(side).isEmpty())
        .findFirst();
  }
}
