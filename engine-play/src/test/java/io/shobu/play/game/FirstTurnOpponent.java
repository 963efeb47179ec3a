package io.shobu.play.game;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.util.List;
import java.util.Optional;

/** Wins if it can, and else plays its first legal turn. Time cuts it short above level 20. */
public class FirstTurnOpponent implements Opponent {
  public static final int DEEPEST = 20;

  @Override
  public Reply reply(Game game, Rival rival) {
    return new Reply(hint(game), rival.level() > DEEPEST ? DEEPEST : null);
  }

  @Override
  public Turn hint(Game game) {
    Position position = game.position();
    List<Turn> turns = position.legalTurns();
    Optional<Turn> win =
        turns.stream().filter(turn -> position.play(turn).outcome().isPresent()).findFirst();
    return win.orElse(turns.get(0));
  }

  @Override
  public void close() {}
}
