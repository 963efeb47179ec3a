package io.shobu.bench.match;

import com.google.common.base.Stopwatch;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.TimeControl;
import io.shobu.bench.match.report.Report;
import io.shobu.bench.match.results.ProgressText;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.bench.match.store.MatchFolder;
import io.shobu.bench.stats.Sprt;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A match in its folder: hands out the games that are still to play, and saves each that ends. */
public final class Match implements BatchRunner.Work, Closeable {
  private static final Duration BETWEEN_SUMMARIES = Duration.ofSeconds(10);

  private final MatchConfig config;
  private final MatchFolder folder;
  private final Scoreboard board;
  private final Notices notices;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private final Stopwatch sinceSummary = Stopwatch.createStarted();
  private volatile Consumer<PlayedGame> saved = game -> {};
  private int nextPair;
  private int gamesPlayed;

  private Match(MatchConfig config, MatchFolder folder, Notices notices) throws IOException {
    this.config = config;
    this.folder = folder;
    this.notices = notices;
    board = new Scoreboard(config, folder.schedule());
    for (int index : folder.savedEarlier()) {
      board.add(folder.read(index));
    }
  }

  /**
   * Begins a match in a folder, or resumes it there.
   *
   * @throws IllegalArgumentException if the folder holds a different match, or is damaged
   */
  public static Match open(MatchConfig config, Path path, Notices notices) throws IOException {
    MatchFolder folder = MatchFolder.open(path, config);
    try {
      return new Match(config, folder, notices);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Plays what is left, then writes the summary and the report, even if play failed. */
  public void play(BatchRunner runner, Consumer<PlayedGame> saved)
      throws IOException, InterruptedException {
    this.saved = saved;
    announceStart();
    try {
      if (!isFinished()) {
        runner.run(this);
      }
    } finally {
      writeResults();
    }
  }

  @Override
  public synchronized Optional<Batch> take(int pairs) {
    List<Pairing> pairings = new ArrayList<>();
    int taken = 0;
    for (; taken < pairs && 2 * nextPair < board.plannedGames() && !isFinished(); nextPair++) {
      int before = pairings.size();
      for (int index = 2 * nextPair; index < 2 * nextPair + 2; index++) {
        if (!board.has(index)) {
          pairings.add(folder.schedule().pairing(index));
        }
      }
      taken += pairings.size() > before ? 1 : 0;
    }
    return taken == 0 ? Optional.empty() : Optional.of(new Batch(config.settings(), pairings));
  }

  @Override
  public synchronized void finish(PlayedGame game) {
    if (board.has(game.pairing().index())) {
      return;
    }
    try {
      folder.write(game);
      board.add(game);
      if (sinceSummary.elapsed().compareTo(BETWEEN_SUMMARIES) > 0) {
        writeSummary();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    gamesPlayed++;
    saved.accept(game);
    if (game.termination().isForfeit()) {
      notices.say(
          "game "
              + game.pairing().number()
              + ", "
              + game.termination().words()
              + ": "
              + game.detail());
    }
    notices.progress(ProgressText.line(board, gamesPlayed, sinceStart.elapsed()));
  }

  /** {@return whether every game is played, or the SPRT has decided} */
  public synchronized boolean isFinished() {
    return board.isFinished();
  }

  /** {@return the results so far, as lines for people} */
  public synchronized List<String> summary() {
    List<String> lines = new ArrayList<>(SummaryText.lines(board));
    lines.add("Report: " + folder.reportFile());
    return lines;
  }

  /** Frees the folder for another run. */
  @Override
  public void close() throws IOException {
    folder.close();
  }

  private synchronized void announceStart() {
    if (board.games() > 0) {
      notices.say(
          (isFinished() ? "already finished, with " : "resuming after ")
              + board.games()
              + " games");
    }
    if (isFinished()) {
      return;
    }
    for (EngineConfig engine : config.engines()) {
      if (engine.timeControl().kind() == TimeControl.Kind.OWN) {
        notices.warn(
            engine.name()
                + " keeps its own pace, because its protocol cannot send a limit;"
                + " compare the times a turn at the end");
      }
    }
    warnOfRepeats();
    notices.progress("starting the engines");
  }

  private void warnOfRepeats() {
    long openings = config.book().positions().stream().distinct().count();
    if (config.pairs() > openings
        && config.matchups().stream()
            .anyMatch(d -> repeatable(d.first()) && repeatable(d.second()))) {
      Sprt sprt = config.sprt();
      notices.warn(
          "with a limit of nodes or depth, games repeat once the book's "
              + openings
              + " openings are used up, so "
              + (sprt == null ? "the interval will be too narrow" : "a later verdict is unsound")
              + "; give fewer --pairs or more --openings");
    }
  }

  private boolean repeatable(int engine) {
    return config.engines().get(engine).timeControl().isRepeatable();
  }

  private synchronized void writeResults() throws IOException {
    notices.progress("");
    writeSummary();
    Report.write(board, folder);
  }

  private void writeSummary() throws IOException {
    folder.writeSummary(board);
    sinceSummary.reset().start();
  }
}
