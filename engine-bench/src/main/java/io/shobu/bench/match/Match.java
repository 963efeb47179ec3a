package io.shobu.bench.match;

import com.google.common.base.Stopwatch;
import io.shobu.bench.match.play.Batch;
import io.shobu.bench.match.play.EngineSpec;
import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.Pace;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.stats.Sprt;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A match in its folder: hands out the games that are still to play, and saves each that ends. */
public final class Match implements BatchRunner.Work, Closeable {
  private static final Duration BETWEEN_SUMMARIES = Duration.ofSeconds(10);

  private final Plan plan;
  private final MatchFolder folder;
  private final Scoreboard board;
  private final Notices notices;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private final Stopwatch sinceSummary = Stopwatch.createStarted();
  private int nextPair;
  private int gamesPlayed;

  private Match(Plan plan, MatchFolder folder, Notices notices) throws IOException {
    this.plan = plan;
    this.folder = folder;
    this.notices = notices;
    board = new Scoreboard(plan, folder.schedule());
    for (int index : folder.savedEarlier()) {
      board.add(folder.read(index));
    }
  }

  /**
   * Begins a match in a folder, or resumes it there.
   *
   * @throws IllegalArgumentException if the folder holds a different match, or is damaged
   */
  public static Match open(Plan plan, Path path, Notices notices) throws IOException {
    MatchFolder folder = MatchFolder.open(path, plan);
    try {
      return new Match(plan, folder, notices);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Plays what is left, then writes the summary and the report, even if play failed. */
  public void play(BatchRunner runner) throws IOException, InterruptedException {
    introduce();
    try {
      if (!isFinished()) {
        runner.run(this);
      }
    } finally {
      publish();
    }
  }

  @Override
  public synchronized Optional<Batch> take(int pairs) {
    List<Fixture> fixtures = new ArrayList<>();
    int taken = 0;
    for (; taken < pairs && 2 * nextPair < board.plannedGames() && !isFinished(); nextPair++) {
      int before = fixtures.size();
      for (int index = 2 * nextPair; index < 2 * nextPair + 2; index++) {
        if (!board.has(index)) {
          fixtures.add(folder.schedule().fixture(index));
        }
      }
      taken += fixtures.size() > before ? 1 : 0;
    }
    return taken == 0 ? Optional.empty() : Optional.of(new Batch(plan.conditions(), fixtures));
  }

  @Override
  public synchronized void finish(PlayedGame game) {
    if (board.has(game.fixture().index())) {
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
    if (game.ending().isForfeit()) {
      notices.say(
          "game " + game.fixture().number() + ", " + game.ending().words() + ": " + game.detail());
    }
    if (notices.showsProgress()) {
      notices.progress(Progress.line(board, gamesPlayed, sinceStart.elapsed()));
    }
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

  private synchronized void introduce() {
    if (board.games() > 0) {
      notices.say(
          (isFinished() ? "already finished, with " : "resuming after ")
              + board.games()
              + " games");
    }
    if (isFinished()) {
      return;
    }
    for (EngineSpec engine : plan.engines()) {
      if (engine.pace().kind() == Pace.Kind.OWN) {
        notices.warn(
            engine.name()
                + " keeps its own pace, because its protocol cannot send a limit;"
                + " compare the times a turn at the end");
      }
    }
    warnOfRepeats();
    if (notices.showsProgress()) {
      notices.progress("starting the engines");
    }
  }

  private void warnOfRepeats() {
    long openings = plan.book().positions().stream().distinct().count();
    if (plan.pairs() > openings
        && plan.duels().stream().anyMatch(d -> repeatable(d.first()) && repeatable(d.second()))) {
      Sprt sprt = plan.sprt();
      notices.warn(
          "with a limit of nodes or depth, games repeat once the book's "
              + openings
              + " openings are used up, so "
              + (sprt == null ? "the interval will be too narrow" : "a later verdict is unsound")
              + "; give fewer --pairs or more --openings");
    }
  }

  private boolean repeatable(int engine) {
    return plan.engines().get(engine).pace().isRepeatable();
  }

  private synchronized void publish() throws IOException {
    notices.clearProgress();
    writeSummary();
    Report.write(board, folder);
  }

  private void writeSummary() throws IOException {
    Json.write(folder.summaryFile(), SummaryJson.of(board));
    sinceSummary.reset().start();
  }
}
