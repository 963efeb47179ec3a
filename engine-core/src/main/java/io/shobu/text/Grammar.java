package io.shobu.text;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.shobu.text.Token.Kind;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The one grammar of games as text. It knows no rules: whoever takes its tokens plays the turns,
 * and legality checks the reading.
 *
 * <pre>
 * game    = TAG* POSITION? line RESULT*       with remarks anywhere
 * line    = (NUMBER? TURN (GLYPH | OPEN line CLOSE)*)*
 * command = "fen"? POSITION ("moves" TURN*)?
 * </pre>
 *
 * <p>A fault is a token like any other, so that the games after it can still be read.
 */
public final class Grammar {
  /** The parts of a command, unparsed. The strays stand between the position and "moves". */
  public record Command(String position, List<String> strays, List<String> turns) {}

  /** Where in a game the reading stands. */
  enum Stage {
    /** Above the turns, where numbers and results are a title's words. */
    TITLE,
    /** Below tags that no turn follows, which are a game by themselves. */
    TAGS,
    POSITION,
    TURNS,
    OVER;

    boolean isPlaying() {
      return this == POSITION || this == TURNS;
    }
  }

  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern CLOSE = Pattern.compile("\\h*+\\)");
  private static final int MAX_WAITING = 1000;

  private final Tokenizer tokens;
  private final boolean oneALine;
  private final boolean tagsJoinLines;
  private final EndMarks endMarks = new EndMarks();
  private final Deque<Token> ready = new ArrayDeque<>();
  private final Phrase phrase = new Phrase();

  /** Remarks on the lines below a result. They are the next game's, if there is one. */
  private final List<Token> between = new ArrayList<>();

  private Stage stage = Stage.TITLE;
  private boolean tagged;
  private boolean numbered;
  private int depth;
  private int lineOfPlay;
  private int playsInCell;

  private Grammar(Reader text, boolean oneALine, boolean tagsJoinLines) {
    this.tokens = new Tokenizer(text);
    this.oneALine = oneALine;
    this.tagsJoinLines = tagsJoinLines;
  }

  /** Games, each of which ends at its result or at the next one's tags. */
  public static Grammar games(Reader text) {
    return new Grammar(text, false, true);
  }

  /** Games that also end with their line, unless tags and numbers join lines as in PGN. */
  public static Grammar openings(Reader text, boolean tagsJoinLines) {
    return new Grammar(text, true, tagsJoinLines);
  }

  /** A game as programs send it, with no remarks: whatever follows "moves" is meant as a turn. */
  public static Command command(String text) {
    Tokenizer tokens = new Tokenizer(new StringReader(Text.BLANK.replaceFrom(text, ' ')));
    List<StringBuilder> joined = new ArrayList<>();
    for (Token token = tokens.next(); token.kind() != Kind.END_OF_TEXT; token = tokens.next()) {
      if (token.spaced() || joined.isEmpty()) {
        joined.add(new StringBuilder());
      }
      joined.get(joined.size() - 1).append(token.kind() == Kind.FAULT ? "?" : token.text());
    }
    List<String> parts = ImmutableList.copyOf(Lists.transform(joined, String::valueOf));
    int first = !parts.isEmpty() && parts.get(0).matches("(?i)s?fen") ? 1 : 0;
    int moves = first;
    while (moves < parts.size() && !parts.get(moves).equalsIgnoreCase("moves")) {
      moves++;
    }
    return new Command(
        moves == first ? "" : parts.get(first),
        parts.subList(Math.min(first + 1, moves), moves),
        parts.subList(Math.min(moves + 1, parts.size()), parts.size()));
  }

  /** The next token that means something. Labels and marks are left out. */
  public Token next() {
    while (ready.isEmpty()) {
      int lastLine = tokens.line();
      Token token = tokens.next();
      if (token.line() > lastLine || phrase.size() > MAX_WAITING) {
        endPhrase(false);
      }
      if (token.line() > lastLine && endsWithItsLine()) {
        endGame();
      }
      read(token);
    }
    return ready.remove();
  }

  /** Whether an end mark has been read, so that a text with no game is an empty collection. */
  public boolean hasEndMark() {
    return endMarks.wasRead();
  }

  private void read(Token token) {
    switch (token.kind()) {
      case WORD, NUMBER, LABEL -> phrase.add(token);
      case MARK -> readMark(token);
      case TURN, POSITION -> readPlay(token);
      case GLYPH, OPEN, CLOSE -> readAnnotation(token);
      case RESULT -> readResult(token);
      case TAG -> readTag(token);
      case END_OF_TEXT -> {
        endFile(token);
        ready.add(token);
      }
      default -> add(token);
    }
  }

  private void readTag(Token tag) {
    if (stage.compareTo(Stage.TAGS) > 0) {
      endGame();
    }
    stage = tokens.follows(Shapes.PLAY_BELOW) ? Stage.TITLE : Stage.TAGS;
    tagged = true;
    lineOfPlay = tag.line();
    add(tag);
  }

  private void readPlay(Token play) {
    if (stage == Stage.OVER) {
      endGame();
    }
    if (endsWithItsLine() && phrase.hasWord()) {
      add(
          play.as(
              Kind.FAULT, "is " + Text.quote(play.text()) + " played? If not, put ; before it"));
    }
    endPhrase(play.kind() == Kind.TURN);
    stage = play.kind() == Kind.TURN ? Stage.TURNS : Stage.POSITION;
    lineOfPlay = play.line();
    playsInCell++;
    ready.add(play);
  }

  private void readAnnotation(Token token) {
    if (stage.isPlaying() && token.text().equals("}")) {
      add(token.as(Kind.FAULT, "a } closes no comment"));
    } else if (stage != Stage.TURNS) {
      phrase.add(token.as(Kind.WORD));
    } else if (token.kind() == Kind.CLOSE && depth == 0) {
      add(token.as(Kind.FAULT, "a ) closes no variation; one follows the turn that it replaces"));
    } else {
      depth += token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
      add(token);
    }
  }

  private void readResult(Token result) {
    boolean inWords = Character.isLetter(result.text().charAt(0));
    if (stage == Stage.TITLE
        || (phrase.hasWord() && (inWords || !stage.isPlaying()))
        || (depth > 0 && tokens.follows(CLOSE))) {
      phrase.add(result.as(Kind.WORD));
    } else {
      endPhrase(false);
      ready.add(result);
      stage = Stage.OVER;
      lineOfPlay = result.line();
    }
  }

  private void readMark(Token mark) {
    if (tokens.follows(Shapes.REST_OF_TURN) || !beginsComment(mark)) {
      phrase.add(mark);
      playsInCell = mark.text().equals(";") ? 0 : playsInCell;
      return;
    }
    // Only the writer knows whether these marks begin a comment, so a turn after one is reported.
    boolean assumed = !mark.text().equals("#") || phrase.hasWord();
    String comment = Text.trim(tokens.restOfLine());
    if (EndMarks.isHeader(mark.text(), comment)) {
      if (stage.compareTo(Stage.POSITION) > 0 || endMarks.isDue()) {
        endFile(mark);
      }
      endMarks.open(comment).ifPresent(fault -> add(mark.as(Kind.FAULT, fault)));
    } else if (!endMarks.close(comment) && !comment.isEmpty()) {
      assumed &= !comment.startsWith("ssgf.") && Shapes.MENTIONS_PLAY.matcher(comment).find();
      add(mark.as(assumed ? Kind.WORD : Kind.COMMENT, comment));
    }
  }

  private boolean beginsComment(Token mark) {
    boolean afterPlay = lineOfPlay == mark.line();
    return switch (mark.text()) {
      // In "Game #3" it is the sign for a number.
      case "#" ->
          !(tokens.follows(DIGIT) && (stage.isPlaying() ? phrase.hasWord() : phrase.size() > 0));
      case "%" -> phrase.size() == 0 && !afterPlay;
      case "//" -> true;
      case ";" ->
          (afterPlay && endsWithItsLine())
              ? !continuesOpening(playsInCell <= 1 || !tokens.follows(Shapes.LONE_TURN))
              : (afterPlay || phrase.size() == 0) && !tokens.follows(Shapes.MORE_PLAY);
      case "," -> afterPlay && endsWithItsLine() && !continuesOpening(true);
      default -> false;
    };
  }

  /** After a bare position, the next cell of a table is a remark, such as the best turn. */
  private boolean continuesOpening(boolean separatesTurns) {
    return ((stage == Stage.TURNS && separatesTurns) || phrase.announcesTurns())
        && tokens.follows(Shapes.MORE_PLAY);
  }

  private void endPhrase(boolean beforeTurn) {
    // A lone number before a game's first turn is that turn's, but before an opening it is a
    // list's.
    boolean startsTurns =
        beforeTurn && !oneALine && !stage.isPlaying() && !phrase.hasWord() && phrase.numbers() == 1;
    phrase.end(startsTurns ? Stage.TURNS : stage, beforeTurn, this::emit);
  }

  private boolean endsWithItsLine() {
    return oneALine
        && (stage == Stage.OVER || (stage.isPlaying() && !(tagsJoinLines && tagged && numbered)));
  }

  private void add(Token token) {
    endPhrase(false);
    emit(token);
  }

  private void emit(Token token) {
    numbered |= token.kind() == Kind.NUMBER;
    boolean waits = stage == Stage.OVER && token.line() > lineOfPlay;
    (waits ? between : ready).add(token);
    if (between.size() > MAX_WAITING) {
      endBetween();
    }
  }

  private void endBetween() {
    ready.addAll(between);
    between.clear();
  }

  /** A file ends at the end of the text, or at the header of another that was joined to it. */
  private void endFile(Token at) {
    endPhrase(false);
    if (endMarks.isDue()) {
      if (stage == Stage.OVER) {
        endGame();
      }
      ready.add(at.as(Kind.FAULT, endMarks.reportMissing()));
      stage = Stage.OVER;
    }
    endBetween();
    if (tagged || stage != Stage.TITLE) {
      endGame();
    }
  }

  private void endGame() {
    if (depth > 0) {
      ready.add(new Token(Kind.FAULT, "the ( of a variation has no )", lineOfPlay, true));
    }
    ready.add(new Token(Kind.END, "", lineOfPlay, true));
    endBetween();
    tokens.startGame();
    stage = Stage.TITLE;
    tagged = false;
    numbered = false;
    depth = 0;
    playsInCell = 0;
  }
}
