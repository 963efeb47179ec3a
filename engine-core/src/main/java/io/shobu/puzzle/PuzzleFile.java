package io.shobu.puzzle;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static io.shobu.BadInputException.checkInput;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A heading with the version, then one puzzle a line: {@code SFEN;N;TURN TURN…}. */
public final class PuzzleFile {
  private static final int VERSION = 1;
  private static final String HEADING = "# Shobu puzzles, version ";
  private static final Pattern HEADING_PATTERN = Pattern.compile("(?i)" + HEADING + "([0-9]{1,9})");
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final int FIELDS = 3;

  private PuzzleFile() {}

  public static String format(List<Puzzle> puzzles) {
    StringBuilder text = new StringBuilder(HEADING + VERSION + "\n");
    for (Puzzle puzzle : puzzles) {
      text.append(puzzle.position()).append(';').append(puzzle.turns()).append(';');
      Joiner.on(' ').appendTo(text, puzzle.line()).append('\n');
    }
    return text.toString();
  }

  /** Reads a file's text. Bad text is an {@link BadInputException} that names the line. */
  public static ImmutableList<Puzzle> parse(String text) {
    ImmutableList.Builder<Puzzle> puzzles = ImmutableList.builder();
    List<String> lines = text.lines().map(BLANK::trimFrom).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      try {
        if (line.startsWith("#")) {
          checkVersion(line);
        } else if (!line.isEmpty()) {
          puzzles.add(parsePuzzle(line));
        }
      } catch (BadInputException e) {
        throw e.at("line " + (i + 1));
      }
    }
    return puzzles.build();
  }

  private static void checkVersion(String comment) {
    Matcher heading = HEADING_PATTERN.matcher(comment);
    checkInput(
        !heading.matches() || Integer.parseInt(heading.group(1)) <= VERSION,
        "these puzzles are from a newer release; this one reads version %s",
        VERSION);
  }

  private static Puzzle parsePuzzle(String line) {
    List<String> fields = Splitter.on(';').trimResults(BLANK).splitToList(line);
    checkInput(fields.size() == FIELDS, "a puzzle is written SFEN;N;TURNS");
    Puzzle puzzle =
        new Puzzle(
            Position.parse(fields.get(0)),
            Splitter.on(BLANK)
                .omitEmptyStrings()
                .splitToStream(fields.get(2))
                .map(Turn::parse)
                .collect(toImmutableList()));
    checkInput(
        fields.get(1).equals(String.valueOf(puzzle.turns())),
        "the turns make a win in %s, which is not what the line says",
        puzzle.turns());
    return puzzle;
  }
}
