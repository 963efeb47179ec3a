package io.shobu.play.game;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;

/** A whole game for Review or Analyse, as the page is told of it. */
public record OpenedGame(
    GameView.Names names, int level, Side side, Position start, List<Turn> turns) {
  public static OpenedGame of(GameSession session) {
    Game game = session.game();
    return new OpenedGame(
        GameView.Names.of(session.saved()),
        session.level(),
        session.side(),
        game.firstPosition(),
        game.turns());
  }
}
