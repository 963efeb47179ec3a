package io.shobu.play.game;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import org.jspecify.annotations.Nullable;

/** Chooses turns for the rival, and hints, one at a time, in games that are not over. */
public interface Opponent extends AutoCloseable {
  /** The rival's turn, and how far it saw if time cut its search. */
  record Reply(Turn turn, @Nullable Integer cutAtDepth) {}

  Reply reply(Game game, Rival rival);

  /** A good turn for the side to move. */
  Turn hint(Game game);

  @Override
  void close();
}
