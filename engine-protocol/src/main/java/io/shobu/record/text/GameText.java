package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.CharMatcher;
import io.shobu.BadInputException;
import io.shobu.protocol.line.LineNotation;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.Replay;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.text.Grammar;
import io.shobu.text.Shapes;
import io.shobu.text.Token;
import io.shobu.text.Token.Kind;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Plays the tokens of one game, variations included, so that the rules check their reading. */
public final class GameText {
  private static final CharMatcher CELL_MARKS = CharMatcher.anyOf(",;\"");
  private static final Pattern JSON = Pattern.compile("\\{\\s*\"\\w+\"\\s*:");
  private static final int MAX_TITLE_LINES = 100;

  private final TurnNumbers numbers = new TurnNumbers();

  /** Where each open variation left the line around it. */
  private final Deque<Game> outerLines = new ArrayDeque<>();

  private Game game = Game.start();
  private boolean hasPosition;
  private int titleLines;
  private Token last = new Token(Kind.MARK, "", 0, true);

  /**
   * Reads an argument: one game, in which every word must be understood.
   *
   * @throws BadInputException with the cause, if it is not a legal game
   */
  public static Game parse(String text) {
    Grammar grammar = Grammar.games(new StringReader(text));
    GameText reader = new GameText();
    Token token = grammar.next();
    for (; token.kind() != Kind.END && token.kind() != Kind.END_OF_TEXT; token = grammar.next()) {
      checkInput(
          token.kind() != Kind.WORD,
          "%s is neither a position nor a turn like 0a1a2:1b1b2",
          quote(token.text()));
      reader.take(token);
    }
    checkInput(!reader.isEmpty(), "%s holds no position and no turn", quote(text));
    checkInput(grammar.next().kind() == Kind.END_OF_TEXT, "%s holds two games", quote(text));
    return reader.game;
  }

  /**
   * Reads the next game, and returns false if there is none.
   *
   * @param listener gets each token once it is played, the game's end too
   * @throws BadInputException with the line and the cause
   */
  public boolean read(Grammar grammar, Consumer<Token> listener) {
    while (!isFinished()) {
      Token token = grammar.next();
      try {
        take(token);
        listener.accept(token);
      } catch (BadInputException e) {
        boolean mayBeTitle =
            isEmpty() && (token.kind() == Kind.TURN || token.kind() == Kind.POSITION);
        throw new BadInputException(
                e.getMessage() + (mayBeTitle ? "; if the line is a title, put # in front" : ""), e)
            .at("line " + token.line());
      }
    }
    return last.kind() == Kind.END;
  }

  /** The game so far, along the variation that is being read. */
  public Game game() {
    return game;
  }

  /** Whether neither a position nor a turn has come yet. */
  public boolean isEmpty() {
    return !hasPosition && game.length() == 0 && outerLines.isEmpty();
  }

  /** Whether the game's last token has been taken. */
  public boolean isFinished() {
    return last.kind() == Kind.END || last.kind() == Kind.END_OF_TEXT;
  }

  /** What to tell the user of bare words. */
  public static String notice(Token words, boolean isTitle) {
    return "line %s: %s is taken for a %s"
        .formatted(words.line(), quote(words.text()), isTitle ? "title" : "remark");
  }

  public static BadInputException notAGame() {
    return new BadInputException(
        "not a saved game: expected SSGF, a course log, a position, or turns like 0a1a2:1b1b2");
  }

  private void take(Token token) {
    boolean afterRemark = last.kind() == Kind.WORD && last.line() == token.line();
    last = token;
    String text = token.text();
    switch (token.kind()) {
      case TURN -> play(text, afterRemark);
      case POSITION -> startFrom(CELL_MARKS.replaceFrom(text, ' '));
      case TAG -> Tag.parse(text).position().ifPresent(this::startFrom);
      case NUMBER -> {
        if (outerLines.isEmpty()) {
          numbers.add(text, game.length(), !hasPosition);
        }
      }
      case OPEN -> openVariation();
      case CLOSE -> game = outerLines.pop();
      case BRACES -> {
        checkInput(
            !JSON.matcher(text).lookingAt(), "JSON starts here, but SSGF allows nothing before it");
        checkInput(text.endsWith("}"), "the { of a comment has no }");
      }
      case WORD -> {
        if (isEmpty() && ++titleLines > MAX_TITLE_LINES) {
          throw notAGame();
        }
      }
      case FAULT -> throw new BadInputException(text);
      default -> {}
    }
  }

  private void startFrom(String position) {
    checkInput(isEmpty(), "a position stands among the turns; end each game with *");
    hasPosition = true;
    game =
        Game.from(
            LineNotation.looksLikePosition(position)
                ? LineNotation.parsePosition(position)
                : Position.parse(position));
  }

  private void play(String turn, boolean afterRemark) {
    checkInput(
        !(afterRemark && outerLines.isEmpty() && numbers.isDue(game)),
        "%s stands in a remark: give it its number, or put the remark in { }",
        turn);
    game = Replay.play(game, () -> parseTurn(turn));
  }

  private Turn parseTurn(String text) {
    if (LineNotation.looksLikeTurn(text)) {
      return LineNotation.parseTurn(text, game.position().sideToMove());
    }
    return CourseLog.recognizes(text)
        ? CourseLog.parse(text, game.length())
        : Turn.parse(Shapes.plainTurn(text));
  }

  private void openVariation() {
    if (outerLines.size() == FileLimits.VARIATION_NESTING) {
      throw FileLimits.tooManyLevels();
    }
    checkInput(
        outerLines.isEmpty() || game.length() >= outerLines.element().length(),
        "a variation must follow the turn that it replaces");
    outerLines.push(game);
    game = game.undo().orElseThrow();
  }
}
