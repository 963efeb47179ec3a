package io.shobu.bench.match.game;

import com.google.common.base.Ascii;
import io.shobu.client.Transcript;
import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs one engine's lines under its name and game, and keeps the end of its stderr. */
final class EngineLog implements Transcript {
  private static final Logger LOG = LoggerFactory.getLogger(EngineLog.class);
  private static final int MAX_LINE = 2_000;
  private static final int MAX_KEPT_CHARACTERS = 32_000;

  /** Nothing else limits how much an engine may write to stderr in one game. */
  private static final int MAX_LOGGED_LINES = 2_000;

  private final String engine;
  private final Deque<String> kept = new ArrayDeque<>();
  private int keptCharacters;
  private long lines;
  private volatile String occasion = "";

  EngineLog(String engine) {
    this.engine = engine;
  }

  /** Says what the next lines belong to, such as "game 3". */
  void begin(String occasion) {
    this.occasion = occasion;
  }

  @Override
  public void add(Pipe pipe, String line) {
    if (pipe == Pipe.STDERR) {
      keep(Ascii.truncate(line, MAX_LINE, "..."));
    } else {
      log(pipe, line);
    }
  }

  /** The stderr since the last call, in whole lines. */
  synchronized String takeStderr() {
    StringBuilder text = new StringBuilder();
    if (lines > kept.size()) {
      text.append("(").append(lines - kept.size()).append(" earlier lines are left out)\n");
    }
    kept.forEach(line -> text.append(line).append('\n'));
    kept.clear();
    keptCharacters = 0;
    lines = 0;
    return text.toString();
  }

  private synchronized void keep(String line) {
    if (lines++ <= MAX_LOGGED_LINES) {
      log(Pipe.STDERR, lines <= MAX_LOGGED_LINES ? line : "(the rest is not logged)");
    }
    kept.add(line);
    keptCharacters += line.length() + 1;
    while (keptCharacters > MAX_KEPT_CHARACTERS) {
      keptCharacters -= kept.remove().length() + 1;
    }
  }

  private void log(Pipe pipe, String line) {
    LOG.debug("[{}, {}] {} {}", engine, occasion, pipe.mark(), line);
  }
}
