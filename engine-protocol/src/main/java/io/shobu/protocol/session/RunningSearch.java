package io.shobu.protocol.session;

import io.shobu.BadInputException;
import io.shobu.rules.Turn;
import java.util.List;

/** A search that a {@link Backend} has begun. One thread must await it, once; any may stop it. */
public interface RunningSearch {
  /** Asks it to end, and returns at once. */
  void stop();

  /** Starts the clock of a search that is pondering. */
  void ponderHit();

  /**
   * Waits for the turn to play and the turns expected after it; none if no turn is legal.
   *
   * @throws BadInputException with a cause for the client, if a bot gave no legal turn
   */
  List<Turn> await();
}
