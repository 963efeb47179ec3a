package io.shobu.text;

import io.shobu.BadInputException;
import io.shobu.text.Shapes.Shape;
import io.shobu.text.Token.Kind;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into tokens by their {@link Shapes}, holding little more than one token in memory. */
final class Tokenizer {
  private static final Pattern REST_OF_LINE = Pattern.compile("[^\r\n]*+");
  private static final int CHUNK = 2048;
  private static final int MAX_GAME = 64 << 20;

  /** Room for a game's 1 MiB of metadata in one comment, with every character escaped. */
  private static final int MAX_TOKEN = 7 << 20;

  private final Reader source;
  private final char[] chunk = new char[CHUNK];
  private final StringBuilder text = new StringBuilder();
  private final Map<Pattern, Matcher> matchers = new HashMap<>();
  private int next;
  private int end;
  private char previous;
  private int line = 1;
  private int gameLength;
  private boolean exhausted;

  Tokenizer(Reader source) {
    this.source = source;
  }

  /** Throws a {@link BadInputException} only past a limit, and the text then ends. */
  Token next() {
    boolean spaced = false;
    while (followsBlank()) {
      advance();
      spaced = true;
    }
    int start = line;
    for (Shape shape : Shapes.ALL) {
      if (follows(shape.pattern())) {
        return refine(new Token(shape.kind(), take(), start, spaced));
      }
    }
    return new Token(Kind.END_OF_TEXT, "", line, true);
  }

  /** Whether the text after the last token starts with this shape. */
  boolean follows(Pattern shape) {
    Matcher matcher = matchers.computeIfAbsent(shape, pattern -> pattern.matcher(text));
    boolean found;
    do {
      found = matcher.region(next, text.length()).lookingAt();
    } while (matcher.hitEnd() && readMore());
    end = found ? matcher.end() : next;
    return found;
  }

  String restOfLine() {
    return follows(REST_OF_LINE) ? take() : "";
  }

  /** The line on which the last token ended. */
  int line() {
    return line;
  }

  void startGame() {
    gameLength = 0;
  }

  private static Token refine(Token token) {
    String word = token.text();
    if (token.kind() == Kind.FAULT) {
      return token.as(
          Kind.FAULT,
          "control character U+%04X; the file is binary, damaged, or copied from a terminal"
              .formatted((int) word.charAt(0)));
    }
    if (token.kind() == Kind.TAG && !Shapes.TAG_PAIR.matcher(word).matches()) {
      // It has run to the end of its line, and must hide no turn there.
      return Shapes.MENTIONS_PLAY.matcher(word).find()
          ? token.as(Kind.FAULT, "the tag " + Text.quote(word) + " does not end in \"]")
          : token.as(Kind.WORD);
    }
    if (token.kind() != Kind.WORD || word.startsWith("(")) {
      return token;
    }
    if (word.length() >= Shapes.MAX_WORD) {
      return token.as(Kind.FAULT, "a word of thousands of characters; this is not a saved game");
    }
    if (Shapes.NEARLY_POSITION.matcher(word).find()) {
      return token.as(Kind.POSITION);
    }
    return Shapes.NEARLY_TURN.matcher(word).find() ? token.as(Kind.TURN) : token;
  }

  private boolean followsBlank() {
    if (next == text.length()) {
      readMore();
    }
    return next < text.length() && Shapes.BLANK.matches(text.charAt(next));
  }

  /** Moves past the shape that was just found to follow. */
  private String take() {
    String taken = text.substring(next, end);
    while (next < end) {
      advance();
    }
    return taken;
  }

  private void advance() {
    char symbol = text.charAt(next++);
    line += symbol == '\r' || (symbol == '\n' && previous != '\r') ? 1 : 0;
    previous = symbol;
  }

  /** Doubles what is in hand, so that matching a long token again and again takes linear time. */
  private boolean readMore() {
    if (exhausted) {
      return false;
    }
    text.delete(0, next);
    next = 0;
    int before = text.length();
    if (before > MAX_TOKEN || gameLength > MAX_GAME) {
      throw stop(
          before > MAX_TOKEN
              ? "a comment or a tag is far past the limit of 1 MiB"
              : "the game is larger than the limit of 64 MiB");
    }
    try {
      while (!exhausted && text.length() <= Math.min(2 * before, MAX_TOKEN)) {
        int count = source.read(chunk);
        exhausted = count < 0;
        text.append(chunk, 0, Math.max(count, 0));
      }
    } catch (CharacterCodingException e) {
      throw stop("the text's encoding changes after this; save all of it as UTF-8");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    gameLength += text.length() - before;
    return true;
  }

  private BadInputException stop(String cause) {
    exhausted = true;
    next = text.length();
    return new BadInputException("line " + line + ": reading stops here: " + cause);
  }
}
