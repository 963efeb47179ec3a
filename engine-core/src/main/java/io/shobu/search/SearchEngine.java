package io.shobu.search;

import io.shobu.rules.Game;
import java.io.IOException;

/**
 * What an {@link Engine} in this JVM has in common with an {@code EngineClient} of another process,
 * so that a program can use either. Only the client throws the checked exceptions.
 */
public interface SearchEngine extends AutoCloseable {
  /**
   * Searches a game's last position, and waits.
   *
   * @throws IOException if the engine's process fails
   */
  SearchInfo search(Game game, Limits limits) throws IOException, InterruptedException;

  /** Says that the next search is of another game. */
  void newGame() throws IOException, InterruptedException;

  /** Ends any search, and lets go of the engine. */
  @Override
  void close();
}
