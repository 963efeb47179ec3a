package io.shobu.play.game;

import io.shobu.rules.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A game that outlives the page and the process. Each change names the revision that it was meant
 * for, so none is made twice, and it is on the disk before anyone sees it. Thread-safe.
 */
public final class GameStore implements AutoCloseable {
  private final GameStateFile file;
  private final GameArchive archive;
  private final Opponent opponent;

  /** Searches do not hold the store's own lock, so a player can look or give up meanwhile. */
  private final SearchQueue searches = new SearchQueue();

  private GameState state;
  private boolean closed;

  /** Loads the file. {@code report} is told if it was damaged. */
  public GameStore(
      GameStateFile file, GameArchive archive, Opponent opponent, Consumer<String> report)
      throws IOException {
    this.file = file;
    this.archive = archive;
    this.opponent = opponent;
    this.state = file.load(report);
  }

  public synchronized GameState state() {
    return state;
  }

  /** Replaces the session, unless the game has moved on from this revision. */
  public synchronized GameState change(long revision, Function<GameState, GameSession> change)
      throws IOException {
    return save(at(revision).with(change.apply(state)));
  }

  /**
   * Plays a turn or gives up. If that ends the game, it is archived before the state is saved.
   * Practice can reach the same end again, after an undo, and that is archived only once.
   */
  public synchronized GameState play(long revision, UnaryOperator<GameSession> action)
      throws IOException {
    GameState next = at(revision).with(action.apply(state.session()));
    if (next.session().outcome().isEmpty() || (!file.scored() && archive.has(next.session()))) {
      return save(next);
    }
    String id = archive.add(next, file.name(), Instant.now());
    try {
      return save(next);
    } catch (IOException | RefusedException e) {
      Files.delete(archive.file(id));
      throw e;
    }
  }

  /** Ends the game if a crash came after {@link #play} archived it and before it was saved. */
  public synchronized void recover() throws IOException {
    Optional<GameSession> finished =
        archive
            .latest(file.name(), 1)
            .filter(last -> PlayExtension.endedAt(last.saved(), state.revision() + 1))
            .filter(state.session()::leadsTo)
            .findFirst();
    if (finished.isPresent()) {
      save(state.with(state.session().endedAs(finished.get())));
    }
  }

  /**
   * Archives the game if it is over. A data folder from before the archive has its last games only
   * here.
   */
  public synchronized void archiveIfFinished() throws IOException {
    if (state.session().outcome().isPresent()) {
      archive.add(state, file.name(), Files.getLastModifiedTime(file.file().path()).toInstant());
    }
  }

  /** Has the rival reply, if it is to move at this revision. Asking twice does no harm. */
  public GameState reply(long revision) throws IOException {
    return searches.run(
        unused -> {
          GameState asked = state();
          GameSession session = asked.session();
          return asked.revision() == revision && session.isRivalToMove()
              ? playIfStillAt(revision, opponent.reply(session.game(), session.rival()))
              : asked;
        });
  }

  public Scene.TurnView hint(long revision) {
    return searches.run(
        unused -> {
          GameSession session = at(revision).session();
          session.checkGoesOn();
          Game game = session.game();
          return Scene.TurnView.of(game.position(), opponent.hint(game));
        });
  }

  /** Stops any search. Its turn is not played, since it is less than the rival's best. */
  @Override
  public synchronized void close() {
    closed = true;
    opponent.close();
  }

  private synchronized GameState save(GameState next) throws IOException {
    if (closed) {
      throw new RefusedException(RefusedException.STOPPING, "the server is stopping");
    }
    file.save(next);
    state = next;
    return next;
  }

  /** The state, unless the game has moved on from this revision. */
  public synchronized GameState at(long revision) {
    if (revision != state.revision()) {
      throw RefusedException.conflict("the game had already moved on, perhaps in another tab");
    }
    return state;
  }

  private synchronized GameState playIfStillAt(long revision, Opponent.Reply reply)
      throws IOException {
    return revision == state.revision() ? play(revision, now -> now.play(reply)) : state;
  }
}
