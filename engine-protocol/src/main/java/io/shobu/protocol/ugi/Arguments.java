package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import io.shobu.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The words of a command, taken from left to right. Keywords may be in any letter case. */
final class Arguments {
  private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");

  private static final Pattern TURN_PART = Pattern.compile("(?i)[a-d][1-4].?[a-d][1-4]");

  private final String line;
  private final List<String> words;
  private final List<String> skipped = new ArrayList<>();
  private int next;

  Arguments(String line) {
    this.line = line;
    this.words = Text.words(line);
  }

  boolean hasNext() {
    return next < words.size();
  }

  /** Takes the next word as typed; {@code what} names it in the error if there is none. */
  String take(String what) {
    checkInput(hasNext(), "%s is missing", what);
    return words.get(next++);
  }

  /** Takes the next word if it is this keyword. */
  boolean accept(String keyword) {
    boolean found = hasNext() && Ascii.equalsIgnoreCase(words.get(next), keyword);
    next += found ? 1 : 0;
    return found;
  }

  /** Takes the words up to the first that, in lower case, is a keyword. */
  List<String> takeUntil(Predicate<String> isKeyword) {
    int from = next;
    while (hasNext() && !isKeyword.test(Ascii.toLowerCase(words.get(next)))) {
      next++;
    }
    return words.subList(from, next);
  }

  /** Takes the rest of the line with its inner spaces, as a file's name needs. */
  String takeRest() {
    int offset = 0;
    for (String word : words.subList(0, next)) {
      offset = line.indexOf(word, offset) + word.length();
    }
    next = words.size();
    return Text.trim(line.substring(offset));
  }

  /** Notes a word that was taken and not understood. UCI has such words ignored. */
  void skip(String word) {
    skipped.add(word);
  }

  /** Skips all words that are left. */
  void skipRest() {
    skipped.addAll(takeUntil(word -> false));
  }

  List<String> skipped() {
    return skipped;
  }

  /** Whether a word was meant as a turn, so that skipping it would change the game. */
  static boolean mightBeTurn(String word) {
    return TURN_PART.matcher(word).find();
  }

  /** Reads a whole number. One that a long cannot hold becomes the nearest that it can. */
  static long integer(String name, String text) {
    checkInput(
        INTEGER.matcher(text).matches(), "%s needs a whole number, not %s", name, quote(text));
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      return text.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }
}
