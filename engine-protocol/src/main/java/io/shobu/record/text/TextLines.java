package io.shobu.record.text;

import com.google.common.base.CharMatcher;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.FormatException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into lines, and each line into words and a comment. Blank lines are skipped, and a
 * line comes in pieces if it has a comment in braces or is very long, as a whole game may be.
 */
final class TextLines {
  /**
   * A line, or a piece of one.
   *
   * @param words what comes before any comment, with single spaces
   * @param comment what follows a {@code #} or stands in braces, trimmed
   */
  record Line(int number, String words, @Nullable String comment) {}

  /** With the zero-width space and the byte order mark, which come along with pasted text. */
  static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.anyOf("\u200B\uFEFF"));

  private static final Pattern JSON_KEY = Pattern.compile("\"\\w+\" ?:");
  private static final int END = -1;
  private static final int PIECE = 4096;

  /** Room for the largest metadata on one line. */
  private static final int MAX_COMMENT = FileLimits.METADATA_BYTES;

  private final Reader text;
  private final char[] buffer = new char[PIECE];
  private int filled;
  private int next;
  private int number = 1;

  TextLines(Reader text) {
    this.text = text;
  }

  /** The next line that is not blank, or null at the end. */
  @Nullable Line next() throws IOException {
    skipBlankLines();
    if (peek() == END) {
      return null;
    }
    int start = number;
    String words = words();
    return new Line(
        start,
        words,
        switch (peek()) {
          case '#' -> comment();
          case '{' -> commentInBraces();
          default -> null;
        });
  }

  private void skipBlankLines() throws IOException {
    while (peek() != END && BLANK.matches((char) peek())) {
      take();
    }
  }

  /** Moves past the character that was peeked at, counting lines. */
  private char take() throws IOException {
    char symbol = buffer[next++];
    if (symbol == '\n' || (symbol == '\r' && peek() != '\n')) {
      number++;
    }
    return symbol;
  }

  private String words() throws IOException {
    StringBuilder words = new StringBuilder();
    boolean gap = false;
    for (; !atEndOfLine() && peek() != '#' && peek() != '{'; next++) {
      char symbol = (char) peek();
      if (BLANK.matches(symbol)) {
        gap = true;
        continue;
      }
      if ((gap || symbol == '|')
          && words.length() > PIECE
          && symbol != ':'
          && words.charAt(words.length() - 1) != ':') {
        break;
      }
      if (Character.isISOControl(symbol)) {
        throw fault(
            "control character U+%04X; the file is binary, damaged, or copied from a terminal"
                .formatted((int) symbol));
      }
      if (words.length() > 2 * PIECE) {
        throw fault("a word of thousands of characters; this is not a saved game");
      }
      words.append(gap ? " " : "").append(symbol);
      gap = false;
    }
    return words.toString();
  }

  private String comment() throws IOException {
    StringBuilder comment = new StringBuilder();
    for (next++; !atEndOfLine(); next++) {
      if (comment.length() > MAX_COMMENT) {
        throw FileLimits.tooMuchMetadata();
      }
      comment.append((char) peek());
    }
    return BLANK.trimFrom(comment);
  }

  /** It may span lines. A second opening brace shows that the first was never closed. */
  private String commentInBraces() throws IOException {
    String place = "line " + number;
    StringBuilder comment = new StringBuilder();
    for (next++; peek() != END && peek() != '{' && peek() != '}'; ) {
      if (comment.length() > MAX_COMMENT) {
        throw FileLimits.tooMuchMetadata();
      }
      comment.append(take());
    }
    String text = BLANK.trimAndCollapseFrom(comment, ' ');
    if (JSON_KEY.matcher(text).lookingAt()) {
      throw new FormatException("JSON starts here, but SSGF allows nothing before it").at(place);
    }
    if (peek() != '}') {
      throw new FormatException("the { of a comment has no }").at(place);
    }
    next++;
    return text;
  }

  private boolean atEndOfLine() throws IOException {
    int symbol = peek();
    return symbol == END || symbol == '\n' || symbol == '\r';
  }

  private int peek() throws IOException {
    if (next == filled) {
      next = 0;
      filled = Math.max(0, text.read(buffer));
    }
    return filled == 0 ? END : buffer[next];
  }

  private FormatException fault(String reason) {
    return new FormatException(reason).at("line " + number);
  }
}
