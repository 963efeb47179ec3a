package io.shobu.text;

/**
 * A piece of a game's text, as it was typed.
 *
 * @param line where it starts, from 1
 * @param spaced whether white space comes before it
 */
public record Token(Kind kind, String text, int line, boolean spaced) {
  /** What a token is, going by its shape alone. */
  public enum Kind {
    /** A turn or nearly one, so that parsing it names the slip. */
    TURN,
    /** A position or nearly one. */
    POSITION,
    NUMBER,
    /** A word that may announce a position or a turn, such as {@code moves} or {@code Black:}. */
    LABEL,
    TAG,
    GLYPH,
    OPEN,
    CLOSE,
    RESULT,
    /** A comment with its braces. */
    BRACES,
    /** Punctuation. Some of it may begin a comment. */
    MARK,
    /** Any other word. The grammar joins those of a remark. */
    WORD,
    /** From the grammar: a comment that ran to the end of its line. */
    COMMENT,
    /** A fault, whose cause is the text. */
    FAULT,
    /** From the grammar: the end of a game. */
    END,
    END_OF_TEXT
  }

  Token as(Kind other) {
    return as(other, text);
  }

  Token as(Kind other, String otherText) {
    return new Token(other, otherText, line, spaced);
  }
}
