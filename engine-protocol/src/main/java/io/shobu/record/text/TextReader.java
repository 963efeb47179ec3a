package io.shobu.record.text;

import static io.shobu.text.Text.quote;

import com.google.common.collect.ImmutableList;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FormatException;
import io.shobu.record.text.TextLines.Line;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.Reader;

/** Reads the file of a text game or a course log: a title, the game, and comments anywhere. */
public final class TextReader {
  /** A game, and what the reader had to assume, for people. */
  public record Result(Document document, ImmutableList<String> notices) {}

  private final TextComments comments = new TextComments();
  private final GameText game = new GameText(comments::addRemark);
  private final Titles titles = new Titles();

  private TextReader() {}

  public static Result read(Reader text) throws IOException {
    TextReader reader = new TextReader();
    TextLines lines = new TextLines(text);
    for (Line line = lines.next(); line != null; line = lines.next()) {
      try {
        reader.readLine(line);
      } catch (FormatException e) {
        throw e.at("line " + line.number());
      }
    }
    return reader.finish();
  }

  private void readLine(Line line) throws IOException {
    String plain = Notation.plain(line.words());
    if (!plain.isEmpty()) {
      if (game.isStarted()) {
        game.read(plain);
      } else if (Notation.mightBeGame(plain)) {
        readFirstLine(line.number(), plain);
      } else {
        addTitle(
            line.number(),
            Text.BLANK.trimAndCollapseFrom(line.words().replace('\uFFFD', ' '), ' '));
      }
    }
    if (line.comment() != null) {
      comments.add(line.comment(), game.game().length());
    }
  }

  private void readFirstLine(int number, String plain) {
    String name = Notation.nameInFront(plain);
    int start = Notation.isNumber(name) ? 0 : name.length();
    if (start > 0) {
      addTitle(number, name.strip());
    }
    try {
      game.read(plain.substring(start));
    } catch (FormatException e) {
      throw game.isEmpty() ? Titles.withAdvice(e) : e;
    }
  }

  private void addTitle(int number, String title) {
    if (!titles.add(number, title)) {
      throw notAGame();
    }
    comments.addRemark(title, 0);
  }

  private Result finish() {
    if (game.isEmpty()) {
      throw notAGame();
    }
    ImmutableList.Builder<String> notices =
        ImmutableList.<String>builder().addAll(titles.notices());
    String score = game.score();
    if (score != null) {
      // Chess names White first and Shobu begins with Black, so 1-0 could mean either.
      comments.addRemark(score, game.game().length());
      notices.add(quote(score) + " is kept as a remark, and is not taken for the result");
    }
    return new Result(comments.describe(game.game()), notices.build());
  }

  private static FormatException notAGame() {
    return new FormatException(
        "not a saved game: expected SSGF, a course log, a position, or turns like 0a1a2:1b1b2");
  }
}
