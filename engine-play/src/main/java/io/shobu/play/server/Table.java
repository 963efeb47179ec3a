package io.shobu.play.server;

import io.javalin.http.HttpStatus;
import io.shobu.rules.Game;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * A game that outlives the page and the process. Each change names the revision that it was meant
 * for, so none is made twice, and it is on the disk before anyone sees it. Thread-safe.
 */
final class Table implements AutoCloseable {
  /** The search that is running, and those that may wait for it. */
  static final int MAX_SEARCHES = 4;

  private final TableFile file;
  private final Player player;
  private final Semaphore searchPlaces = new Semaphore(MAX_SEARCHES);

  /** Held for a search, so that the table's own lock is free for looking and giving up. */
  private final Object searchLock = new Object();

  private TableState state;
  private boolean closed;

  Table(TableFile file, TableState state, Player player) {
    this.file = file;
    this.state = state;
    this.player = player;
  }

  synchronized TableState state() {
    return state;
  }

  /** Replaces the sitting, unless the table has moved on from this revision. */
  synchronized TableState change(long revision, Function<TableState, Sitting> change)
      throws IOException {
    if (closed) {
      throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "the server is stopping");
    }
    TableState next = at(revision).with(change.apply(state));
    file.save(next);
    state = next;
    return next;
  }

  /** Has the rival reply, if it is to move at this revision. Asking twice does no harm. */
  TableState reply(long revision) throws IOException {
    return searching(
        () -> {
          TableState asked = state();
          Sitting sitting = asked.sitting();
          return asked.revision() == revision && sitting.isRivalToMove()
              ? playUnlessOvertaken(revision, player.reply(sitting.game(), sitting.rival()))
              : asked;
        });
  }

  Scene.Move hint(long revision) throws IOException {
    return searching(
        () -> {
          Sitting sitting = at(revision).sitting();
          sitting.checkGoesOn();
          Game game = sitting.game();
          return Scene.Move.of(game.position(), player.hint(game));
        });
  }

  /** Stops any search. Its turn is not played, since it is less than the rival's best. */
  @Override
  public synchronized void close() {
    closed = true;
    player.close();
  }

  private synchronized TableState at(long revision) {
    if (revision != state.revision()) {
      throw Refusal.conflict("the game had already moved on, perhaps in another tab");
    }
    return state;
  }

  private synchronized TableState playUnlessOvertaken(long revision, Player.Reply reply)
      throws IOException {
    return revision == state.revision()
        ? change(revision, now -> now.sitting().play(reply))
        : state;
  }

  private <T> T searching(Search<T> search) throws IOException {
    if (!searchPlaces.tryAcquire()) {
      throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "too many searches are waiting; try again");
    }
    try {
      synchronized (searchLock) {
        return search.run();
      }
    } finally {
      searchPlaces.release();
    }
  }

  private interface Search<T> {
    T run() throws IOException;
  }
}
