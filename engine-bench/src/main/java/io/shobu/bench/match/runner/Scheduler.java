package io.shobu.bench.match.runner;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.game.GameWorker;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.WorkerEvent;
import io.shobu.bench.match.results.ProgressText;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.store.MatchFolder;
import io.shobu.bench.work.Feed;
import io.shobu.bench.work.Runner;
import io.shobu.bench.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A match in its folder: hands out the games that are still to play, and saves each that ends. */
public final class Scheduler implements Feed<Batch, WorkerEvent>, Closeable {
  private final MatchFolder folder;
  private final Scoreboard board;
  private final Publisher publisher;
  private final GameSettings settings;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private volatile Consumer<PlayedGame> saved = game -> {};
  private volatile Consumer<String> warnings = warning -> {};
  private int nextPair;
  private int gamesPlayed;
  private boolean closed;

  private Scheduler(MatchFolder folder) throws IOException {
    this.folder = folder;
    board = new Scoreboard(folder.config(), folder.schedule());
    publisher = new Publisher(board, folder);
    for (int index : folder.savedEarlier()) {
      count(folder.read(index));
    }
    settings = folder.begin(board);
  }

  /**
   * Begins a match in a folder, or resumes it there.
   *
   * @throws IllegalArgumentException if the folder holds a different match, or is damaged
   */
  public static Scheduler open(MatchConfig config, Path path) throws IOException {
    MatchFolder folder = MatchFolder.open(path, config);
    try {
      return new Scheduler(folder);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Plays what is left, then writes the results, even if play failed. */
  public void play(Runner runner, Consumer<PlayedGame> saved, Consumer<String> warnings)
      throws IOException, InterruptedException {
    this.saved = saved;
    this.warnings = warnings;
    try {
      if (!isFinished()) {
        beginResults();
        runner.run(this);
      }
    } finally {
      // A pending interrupt would close each file as it is written.
      boolean interrupted = Thread.interrupted();
      try {
        writeResults();
      } finally {
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
      }
    }
  }

  @Override
  public Worker.Factory<Batch, WorkerEvent> workers() {
    return GameWorker::new;
  }

  @Override
  public synchronized Optional<Batch> take(int pairs) throws IOException {
    List<Pairing> pairings = new ArrayList<>();
    int taken = 0;
    for (; taken < pairs && 2 * nextPair < folder.schedule().games() && !isFinished(); nextPair++) {
      int before = pairings.size();
      for (int index = 2 * nextPair; index < 2 * nextPair + 2; index++) {
        if (board.isOpen(index)) {
          pairings.add(folder.deal(index));
        }
      }
      taken += pairings.size() > before ? 1 : 0;
    }
    return taken == 0 ? Optional.empty() : Optional.of(new Batch(settings, pairings));
  }

  @Override
  public synchronized void finish(WorkerEvent event) throws IOException {
    // A game may end just after an interrupt has ended the run.
    if (closed) {
      return;
    }
    if (event instanceof WorkerEvent.Started started) {
      folder.started(started.engine(), started.idName());
    } else if (event instanceof WorkerEvent.CannotStart failure) {
      setAside(failure);
    } else if (event instanceof PlayedGame game && !board.has(game.pairing().index())) {
      save(game);
    }
  }

  private void setAside(WorkerEvent.CannotStart failure) throws IOException {
    if (board.setAside(failure.engine(), failure.message())) {
      warnings.accept(failure.message() + "; it is set aside");
      publisher.refresh();
    }
  }

  private void count(PlayedGame game) {
    board.add(game);
    publisher.add(game);
  }

  private void save(PlayedGame game) throws IOException {
    folder.write(game);
    count(game);
    publisher.refreshIfDue();
    gamesPlayed++;
    saved.accept(game);
  }

  /** {@return whether every game is played, or the SPRT has ended} */
  public synchronized boolean isFinished() {
    return board.isFinished();
  }

  /** Makes something of the figures while no game can come in. It must not keep the board. */
  public synchronized <T> T read(Function<Scoreboard, T> reader) {
    return reader.apply(board);
  }

  /** The running score and the time left, on one line. */
  public synchronized String progress() {
    return ProgressText.line(board, gamesPlayed, sinceStart.elapsed());
  }

  public MatchFolder folder() {
    return folder;
  }

  /** Frees the folder for another run. */
  @Override
  public synchronized void close() throws IOException {
    closed = true;
    folder.close();
  }

  private synchronized void beginResults() throws IOException {
    publisher.begin();
  }

  private synchronized void writeResults() throws IOException {
    try {
      publisher.end();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
