package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.text.Grammar;
import io.shobu.text.Token;
import io.shobu.text.Token.Kind;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a match's openings. Each is named by the words in front of it, by its tags, or else by the
 * heading of the lines that it stands among.
 */
public final class OpeningReader {
  private static final CharMatcher AROUND_NAMES = CharMatcher.anyOf(" ,;:=|\"“”-–");

  private final BiConsumer<String, Game> openings;

  /**
   * By kind: a list may have a remark on each of its thousands of lines, and one notice will do.
   */
  private final Map<String, String> notices = new LinkedHashMap<>();

  private GameText text = new GameText();
  private boolean isFirst = true;
  private String name = "";
  private String heading = "";
  private boolean headingIsNew;
  private boolean hasResult;
  private @Nullable Token title;
  private int firstLine;
  private int lastLine;

  private OpeningReader(BiConsumer<String, Game> openings) {
    this.openings = openings;
  }

  /**
   * Hands over each opening with its name, which may be empty, and returns notices of what it had
   * to assume.
   *
   * @param openings may refuse one with a {@code BadInputException}
   * @throws BadInputException with the line and the cause
   */
  public static ImmutableList<String> read(String source, BiConsumer<String, Game> openings) {
    OpeningReader reader = new OpeningReader(openings);
    Grammar grammar = Grammar.openings(new StringReader(source), !isOneList(source));
    while (reader.text.read(grammar, reader::take)) {
      reader.text = new GameText();
    }
    return ImmutableList.copyOf(reader.notices.values());
  }

  /**
   * Tags on top are a list's title if the lines below make no one game, and no more tags follow.
   */
  private static boolean isOneList(String source) {
    Grammar grammar = Grammar.openings(new StringReader(source), true);
    try {
      new GameText().read(grammar, token -> {});
      return false;
    } catch (BadInputException notOneGame) {
      Kind kind;
      do {
        kind = grammar.next().kind();
      } while (kind != Kind.TAG && kind != Kind.END_OF_TEXT);
      return kind != Kind.TAG;
    }
  }

  private void take(Token token) {
    switch (token.kind()) {
      case WORD -> takeWords(token);
      case TAG -> {
        Tag tag = Tag.parse(token.text());
        if ((tag.is("Opening") || (tag.is("Event") && name.isEmpty()))
            && !tag.value().equals("?")) {
          name = tag.value();
        }
      }
      case TURN, POSITION -> {
        firstLine = firstLine == 0 ? token.line() : firstLine;
        endTitle(firstLine);
      }
      case RESULT -> hasResult = true;
      case END -> handOver(token.line());
      case END_OF_TEXT -> endTitle(0);
      default -> {}
    }
  }

  private void takeWords(Token words) {
    if (text.isEmpty()) {
      endTitle(0);
      title = words;
    } else {
      notices.putIfAbsent("remark", GameText.notice(words, false) + ", here and on later lines");
    }
  }

  /** The last words above or before an opening are its name if they stand on its line. */
  private void endTitle(int openingLine) {
    if (title == null) {
      return;
    }
    String words = AROUND_NAMES.trimFrom(title.text());
    if (title.line() == openingLine) {
      name = words.matches("[\\d.) ]*") ? name : words;
    } else {
      heading = words;
      headingIsNew = true;
      notices.putIfAbsent(isFirst ? "line " + title.line() : "title", GameText.notice(title, true));
    }
    title = null;
  }

  private void handOver(int endLine) {
    checkInput(!text.isEmpty(), "these tags have no position and no turn");
    checkInput(
        hasResult || firstLine == 0 || firstLine == endLine,
        "an opening with tags and numbers goes on over lines, and must end with *; if the tags are a title, put # in front");
    endTitle(firstLine);
    heading = headingIsNew || firstLine == lastLine + 1 ? heading : "";
    openings.accept(name.isEmpty() ? heading : name, text.game());
    isFirst = false;
    headingIsNew = false;
    hasResult = false;
    name = "";
    firstLine = 0;
    lastLine = endLine;
  }
}
