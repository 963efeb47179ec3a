package io.shobu.record.text;

import static io.shobu.text.Text.quote;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import io.shobu.protocol.line.LineNotation;
import io.shobu.record.ssgf.FormatException;
import io.shobu.record.ssgf.Replay;
import io.shobu.rules.Game;
import io.shobu.rules.NotationException;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a position and the turns from it, as people write them in game files, books and arguments.
 * Every word is understood or is an error; titles and comments are for the caller to take out.
 */
public final class GameText {
  /** A position, alone or as in UGI's command, and any turns on its line. */
  private static final Pattern POSITION_LINE =
      Pattern.compile(
          "(?i)"
              + Notation.POSITION_WORDS
              + "(?<position>.*?)"
              + "(?: (?<turns>(?:moves\\b|\\d+[.)]|"
              + Notation.TURN_START
              + ").*))?");

  private static final Pattern MOVES = Pattern.compile("(?i)^moves(?::|$)");
  private static final Pattern TURN_NUMBER = Pattern.compile("(\\d{1,9})(?:[.):…]+|$)|\\.{3}|…");
  private static final Pattern LINE_TURN = Pattern.compile("(?i)" + Notation.LINE_TURN);
  private static final Pattern WITHIN_A_SLIDE = Pattern.compile("(?i)(?<=\\d)[-–x](?=[a-d])");
  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" |")).omitEmptyStrings();
  private static final CharMatcher MARKS = CharMatcher.anyOf("!?");
  private static final String UNFINISHED = "*";
  private static final ImmutableSet<String> RESULTS =
      ImmutableSet.of(UNFINISHED, "1-0", "0-1", "1/2-1/2", "½-½");

  private final ObjIntConsumer<String> remarks;
  private final TurnNumbers numbers = new TurnNumbers();
  private Game game = Game.start();
  private boolean started;
  private boolean hasPosition;
  private boolean isCourseLog;
  private @Nullable String result;

  /** A reader that reports each mark, such as {@code ?!}, with the count of turns before it. */
  GameText(ObjIntConsumer<String> remarks) {
    this.remarks = remarks;
  }

  /**
   * Reads a whole game that has no title and no comment.
   *
   * @throws IllegalArgumentException with the cause, if it is not a legal game
   */
  public static Game parse(String text) {
    GameText reader = new GameText((mark, turnsBefore) -> {});
    reader.read(Notation.plain(text));
    if (reader.isEmpty()) {
      throw new FormatException(quote(text) + " holds no position and no turn");
    }
    return reader.game();
  }

  /** Reads the next line, which is {@linkplain Notation#plain plain}. */
  void read(String line) {
    boolean first = !started;
    started = true;
    if (first && CourseLog.recognizes(line)) {
      isCourseLog = true;
    } else if (first && (Notation.mightBePosition(line) || !Notation.mightBeTurn(line))) {
      readPosition(line);
      return;
    }
    readWords(line);
  }

  Game game() {
    return game;
  }

  boolean isStarted() {
    return started;
  }

  boolean isEmpty() {
    return !hasPosition && game.length() == 0;
  }

  /** The score, such as {@code 1-0}, that the text ended with, if any. */
  @Nullable String score() {
    return UNFINISHED.equals(result) ? null : result;
  }

  private void readPosition(String line) {
    Matcher parts = POSITION_LINE.matcher(line);
    boolean split = parts.matches();
    String position = split ? parts.group("position") : line;
    try {
      game =
          Game.from(
              LineNotation.looksLikePosition(position)
                  ? LineNotation.parsePosition(position)
                  : Position.parse(position));
    } catch (IllegalArgumentException e) {
      throw new FormatException(e.getMessage());
    }
    hasPosition = true;
    if (split && parts.group("turns") != null) {
      readWords(parts.group("turns"));
    }
  }

  private void readWords(String line) {
    for (String word : WORDS.split(line.replace(" :", ":").replace(": ", ":"))) {
      if (result != null) {
        throw new FormatException(
            "%s follows the game's end, %s; a file holds one game"
                .formatted(quote(word), quote(result)));
      }
      if (isCourseLog) {
        int index = game.length();
        game = Replay.play(game, () -> CourseLog.parse(word, index));
      } else if (RESULTS.contains(word)) {
        result = word;
      } else {
        readTurn(withoutNumber(withoutMoves(word)));
      }
    }
  }

  private String withoutMoves(String word) {
    return game.length() == 0 ? MOVES.matcher(word).replaceFirst("") : word;
  }

  private String withoutNumber(String word) {
    Matcher number = TURN_NUMBER.matcher(word);
    if (!number.lookingAt()) {
      return word;
    }
    if (number.group(1) != null) {
      numbers.add(Integer.parseInt(number.group(1)), game.length(), !hasPosition);
    }
    return word.substring(number.end());
  }

  private void readTurn(String word) {
    String turn =
        game.length() == 0 && MARKS.matchesAllOf(word) ? word : MARKS.trimTrailingFrom(word);
    if (!turn.isEmpty()) {
      game = Replay.play(game, () -> parseTurn(turn));
    }
    if (turn.length() < word.length()) {
      remarks.accept(word.substring(turn.length()), game.length());
    }
  }

  private Turn parseTurn(String word) {
    if (LINE_TURN.matcher(word).matches()) {
      return LineNotation.parseTurn(word, game.position().sideToMove());
    }
    try {
      return Turn.parse(WITHIN_A_SLIDE.matcher(word).replaceAll(""));
    } catch (NotationException e) {
      throw Notation.mightBePosition(word)
          ? new FormatException("a position stands among the turns; a file holds one game")
          : e;
    }
  }
}
