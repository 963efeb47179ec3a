package io.shobu.record.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.shobu.record.ssgf.FormatException;
import io.shobu.rules.Game;
import io.shobu.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads a book of openings. Below any title, each line is a game, perhaps with a name in front and
 * with remarks after a {@code #}, a semicolon or a comma.
 */
public final class BookReader {
  private static final int MAX_LINE = 16_384;
  private static final Pattern COMMENTS = Pattern.compile("\\{[^{}]*}|#.*");
  private static final Splitter CELLS = Splitter.on(CharMatcher.anyOf(",;"));

  private final Consumer<Game> openings;
  private final Titles titles = new Titles();
  private boolean started;
  private int firstWithIgnoredTurns;

  private BookReader(Consumer<Game> openings) {
    this.openings = openings;
  }

  /**
   * Hands over each opening, and returns notices of what it had to assume.
   *
   * @param openings may refuse one with an {@link IllegalArgumentException}
   * @throws IllegalArgumentException with the line and the cause
   */
  public static ImmutableList<String> read(Reader text, Consumer<Game> openings)
      throws IOException {
    BookReader reader = new BookReader(openings);
    BufferedReader lines = new BufferedReader(text);
    int number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
      try {
        reader.readLine(number, line);
      } catch (IllegalArgumentException e) {
        throw new FormatException(e.getMessage()).at("line " + number);
      }
    }
    return reader.notices();
  }

  private void readLine(int number, String line) {
    if (line.length() > MAX_LINE) {
      throw new FormatException("a line of a book can have at most " + MAX_LINE + " characters");
    }
    String content = COMMENTS.matcher(line).replaceAll(" ");
    String plain = Notation.plain(content);
    if (plain.isEmpty()) {
      return;
    }
    if (!started && !Notation.mightBeGame(plain)) {
      if (!titles.add(number, Text.trim(content))) {
        throw new FormatException("this is not a book: no line so far is a position or turns");
      }
      return;
    }
    Game opening;
    try {
      opening = readCells(number, CELLS.splitToStream(content).map(Notation::plain).toList());
    } catch (FormatException e) {
      throw started ? e : Titles.withAdvice(e);
    }
    started = true;
    openings.accept(opening);
  }

  /** The opening is in the first cell that could hold one. Those before it are its name. */
  private Game readCells(int number, List<String> cells) {
    int cell = Math.max(0, Iterables.indexOf(cells, Notation::mightBeGame));
    String first = cells.get(cell++);
    StringBuilder text = new StringBuilder(first.substring(Notation.nameInFront(first).length()));
    // Commas may separate turns. After a bare position they begin a remark, such as its best turn.
    if (Notation.mightBeTurn(first) || first.endsWith("moves")) {
      for (; cell < cells.size() && Notation.startsWithTurn(cells.get(cell)); cell++) {
        text.append(' ').append(cells.get(cell));
      }
    }
    if (firstWithIgnoredTurns == 0 && cells.stream().skip(cell).anyMatch(Notation::mightBeGame)) {
      firstWithIgnoredTurns = number;
    }
    return GameText.parse(text.toString());
  }

  private ImmutableList<String> notices() {
    ImmutableList.Builder<String> notices =
        ImmutableList.<String>builder().addAll(titles.notices());
    if (firstWithIgnoredTurns > 0) {
      notices.add(
          "line "
              + firstWithIgnoredTurns
              + ": what follows the opening looks like a turn or a position, but is taken for a remark, here and on later lines");
    }
    return notices.build();
  }
}
