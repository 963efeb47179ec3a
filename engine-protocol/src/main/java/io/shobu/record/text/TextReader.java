package io.shobu.record.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FormatException;
import io.shobu.record.ssgf.Replay;
import io.shobu.record.text.TextLines.Line;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a text game or a course log. The first line that is not a title or comment tells which. */
public final class TextReader {
  private enum Part {
    TITLE,
    TURNS,
    COURSE_LOG
  }

  private static final int MAX_TITLE_LINES = 20;

  // These two are loose, so that a mistyped position or turn is an error and not a title.
  private static final Pattern LIKE_A_POSITION =
      Pattern.compile(
          "(?i)\\bstartpos\\b|(/ ?[bw1-4]{1,4} ?){2}[/|]|/[bw\\d]+\\||^[bw\\d/|]+ [bw]( \\d+)?$");
  private static final Pattern LIKE_A_TURN =
      Pattern.compile("(?i)\\d[a-z]\\d[a-z]\\d|[a-d]\\d[a-d]\\d|^1(\\.+|\\))$");

  /** A position, alone or as in UGI's command, and any turns on its line. */
  private static final Pattern POSITION_LINE =
      Pattern.compile(
          "(?i)(?:position:? )?(?:s?fen:? )?(.*?)"
              + "(?: moves\\b(.*)| ((?:\\d+[.)]|\\d[a-z]\\d[a-z]\\d).*))?");

  private static final Pattern TURN_NUMBER = Pattern.compile("\\d+(?:[.):]+|$)|\\.{3}");
  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" ,;")).omitEmptyStrings();

  private final TextComments comments = new TextComments();
  private Part part = Part.TITLE;
  private Game game = Game.start();
  private boolean hasPosition;
  private int titleLines;
  private int numbersInARow;

  private TextReader() {}

  public static Document read(Reader text) throws IOException {
    TextReader reader = new TextReader();
    TextLines lines = new TextLines(text);
    for (Line line = lines.next(); line != null; line = lines.next()) {
      try {
        reader.readLine(line);
      } catch (FormatException e) {
        throw e.at("line " + line.number());
      }
    }
    if (!reader.hasPosition && reader.game.length() == 0) {
      throw notAGame();
    }
    return reader.comments.describe(reader.game);
  }

  private void readLine(Line line) throws IOException {
    // Among turns, a byte of an older encoding can only have been a space that does not break.
    String words = Text.BLANK.trimAndCollapseFrom(line.words().replace('\uFFFD', ' '), ' ');
    if (!words.isEmpty()) {
      switch (part) {
        case TITLE -> readOpeningLine(words);
        case TURNS -> readTurns(words);
        case COURSE_LOG -> readLogLine(words);
      }
    }
    if (line.comment() != null) {
      comments.add(line.comment(), game.length());
    }
  }

  private void readOpeningLine(String words) {
    if (words.startsWith("{")) {
      throw new FormatException("JSON starts here, but SSGF allows nothing before it");
    }
    if (CourseLog.recognizes(words)) {
      part = Part.COURSE_LOG;
      readLogLine(words);
    } else if (LIKE_A_POSITION.matcher(words).find()) {
      part = Part.TURNS;
      readPosition(words);
    } else if (LIKE_A_TURN.matcher(words).find()) {
      part = Part.TURNS;
      readTurns(words);
    } else if (++titleLines > MAX_TITLE_LINES) {
      throw notAGame();
    } else {
      comments.addRemark(words, 0);
    }
  }

  private void readPosition(String words) {
    hasPosition = true;
    Matcher line = POSITION_LINE.matcher(words);
    boolean split = line.matches();
    try {
      game = Game.from(Position.parse(split ? line.group(1) : words));
    } catch (IllegalArgumentException e) {
      throw new FormatException("the first position: " + e.getMessage());
    }
    for (int group = 2; split && group <= line.groupCount(); group++) {
      if (line.group(group) != null) {
        readTurns(line.group(group));
      }
    }
  }

  private void readTurns(String words) {
    for (String word : WORDS.split(words.replace(" :", ":").replace(": ", ":"))) {
      Matcher number = TURN_NUMBER.matcher(word);
      String turn = number.lookingAt() ? word.substring(number.end()) : word;
      // Numbers are not compared, since some people number turns and others pairs of turns.
      if (turn.isEmpty() && ++numbersInARow <= 2) {
        continue;
      }
      numbersInARow = 0;
      game = Replay.play(game, () -> Turn.parse(turn.isEmpty() ? word : turn));
    }
  }

  private void readLogLine(String words) {
    int index = game.length();
    game = Replay.play(game, () -> CourseLog.parse(words, index));
  }

  private static FormatException notAGame() {
    return new FormatException(
        "not a saved game: expected SSGF, a course log, a position, or turns like 0a1a2:1b1b2");
  }
}
