package io.shobu.protocol.session;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.shobu.BadInputException;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.time.Duration;

/** A backend that plays without draws and takes the same time over every turn. */
public final class FixedTimeChooser implements TurnChooser {
  /** The time for a turn, unless the user chooses another. */
  public static final int DEFAULT_MILLIS = 1000;

  private final Backend backend;
  private final Duration moveTime;
  private boolean hasAnswered;

  /** A player that answers each request within this time of its arrival. */
  public FixedTimeChooser(Backend backend, Duration moveTime) {
    this.backend = backend;
    this.moveTime = moveTime;
  }

  @Override
  public Turn choose(Position position, long askedAt) {
    // With no handshake, the first request may have been waiting while the JVM started.
    long since =
        hasAnswered || !backend.isEngine() ? askedAt : askedAt - NANOSECONDS.convert(moveTime) / 2;
    hasAnswered = true;
    try {
      return backend
          .start(Game.from(position), DrawRules.none(), Limits.time(moveTime), since, sofar -> {})
          .await()
          .get(0);
    } catch (BadInputException botsFault) {
      // These protocols have no room for the cause, and the bot's backend has printed it.
      return TurnChooser.firstLegal().choose(position, askedAt);
    }
  }

  @Override
  public void prepare() {
    backend.awaitReady();
    hasAnswered = true;
  }

  @Override
  public void newGame() {
    backend.withEngine(Engine::newGame);
  }
}
