package io.shobu.bench.match.runner;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.collect.EvictingQueue;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.report.Report;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.store.MatchFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Queue;

/**
 * Keeps a folder's results up to date. While the match runs, the report holds only the latest
 * games, so that its cost does not grow with the match. It has no thread of its own, which would
 * take processor time from an engine on a clock.
 */
final class Publisher {
  private static final int LIVE_GAMES = 100;
  private static final Duration LEAST_PAUSE = Duration.ofSeconds(2);

  /** The pause is at least this many times as long as the writing took. */
  private static final int PAUSE_FOR_EACH_WRITE = 30;

  private final Scoreboard board;
  private final MatchFolder folder;
  private final Queue<PlayedGame> latest = EvictingQueue.create(LIVE_GAMES);
  private final Stopwatch sinceWritten = Stopwatch.createStarted();
  private Duration pause = LEAST_PAUSE;

  Publisher(Scoreboard board, MatchFolder folder) {
    this.board = board;
    this.folder = folder;
  }

  void add(PlayedGame game) {
    latest.add(game);
  }

  /** Replaces what an earlier run left, before this one plays. */
  void begin() throws IOException {
    folder.deletePgn();
    refresh();
    // The first writing loads classes, and says nothing of the next.
    pause = LEAST_PAUSE;
  }

  void refreshIfDue() throws IOException {
    if (sinceWritten.elapsed().compareTo(pause) >= 0) {
      refresh();
    }
  }

  void refresh() throws IOException {
    sinceWritten.reset().start();
    folder.writeSummary(board);
    Report.writeLive(
        board,
        folder,
        latest.stream().sorted(Comparator.comparingInt(game -> -game.pairing().index())));
    pause = Comparators.max(LEAST_PAUSE, sinceWritten.elapsed().multipliedBy(PAUSE_FOR_EACH_WRITE));
  }

  /** Writes everything, with every game. */
  void end() throws IOException {
    folder.writeSummary(board);
    Report.write(board, folder);
    folder.writePgn(board);
  }
}
