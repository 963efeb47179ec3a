package io.shobu.bench.match.runner;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.GameWorker;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.WorkerEvent;
import io.shobu.bench.match.report.Report;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A match in its folder: hands out the games that are still to play, and saves each that ends. */
public final class Scheduler implements Feed<Batch, WorkerEvent>, Closeable {
  private static final Duration BETWEEN_SUMMARIES = Duration.ofSeconds(10);

  private final MatchConfig config;
  private final MatchFolder folder;
  private final Scoreboard board;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private final Stopwatch sinceSummary = Stopwatch.createStarted();
  private volatile Consumer<PlayedGame> saved = game -> {};
  private int nextPair;
  private int gamesPlayed;
  private boolean closed;

  private Scheduler(MatchConfig config, MatchFolder folder) throws IOException {
    this.config = config;
    this.folder = folder;
    board = new Scoreboard(config, folder.schedule());
    for (int index : folder.savedEarlier()) {
      board.add(folder.read(index));
    }
    folder.begin(board);
  }

  /**
   * Begins a match in a folder, or resumes it there.
   *
   * @throws IllegalArgumentException if the folder holds a different match, or is damaged
   */
  public static Scheduler open(MatchConfig config, Path path) throws IOException {
    MatchFolder folder = MatchFolder.open(path, config);
    try {
      return new Scheduler(config, folder);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Plays what is left, then writes the summary and the report, even if play failed. */
  public void play(Runner runner, Consumer<PlayedGame> saved)
      throws IOException, InterruptedException {
    this.saved = saved;
    try {
      if (!isFinished()) {
        runner.run(this);
      }
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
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
  public synchronized Optional<Batch> take(int pairs) {
    List<Pairing> pairings = new ArrayList<>();
    int taken = 0;
    for (; taken < pairs && 2 * nextPair < board.plannedGames() && !isFinished(); nextPair++) {
      int before = pairings.size();
      for (int index = 2 * nextPair; index < 2 * nextPair + 2; index++) {
        if (!board.has(index)) {
          pairings.add(deal(index));
        }
      }
      taken += pairings.size() > before ? 1 : 0;
    }
    return taken == 0 ? Optional.empty() : Optional.of(new Batch(config.settings(), pairings));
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
      throw new IOException(failure.message());
    } else if (event instanceof PlayedGame game && !board.has(game.pairing().index())) {
      save(game);
    }
  }

  private Pairing deal(int index) {
    try {
      return folder.deal(index);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void save(PlayedGame game) throws IOException {
    folder.write(game);
    board.add(game);
    if (sinceSummary.elapsed().compareTo(BETWEEN_SUMMARIES) > 0) {
      writeSummary();
    }
    gamesPlayed++;
    saved.accept(game);
  }

  /** {@return whether every game is played, or the SPRT has decided} */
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

  private synchronized void writeResults() throws IOException {
    writeSummary();
    Report.write(board, folder);
  }

  private void writeSummary() throws IOException {
    folder.writeSummary(board);
    sinceSummary.reset().start();
  }
}
