package io.shobu.record.text;

import static io.shobu.text.Text.quote;

import com.google.common.collect.ImmutableList;
import io.shobu.record.ssgf.FormatException;
import java.util.ArrayList;
import java.util.List;

/** The lines on top of a file that were taken for its title. None is passed over in silence. */
final class Titles {
  private static final int MAX_LINES = 100;

  private final List<String> notices = new ArrayList<>();

  /** Takes a line, or the start of one, for a title, and returns false if there are too many. */
  boolean add(int line, String text) {
    notices.add("line %s: %s is taken for a title".formatted(line, quote(text)));
    return notices.size() <= MAX_LINES;
  }

  ImmutableList<String> notices() {
    return ImmutableList.copyOf(notices);
  }

  /** The fault of a line that stands where a title may, and was too like a game to be one. */
  static FormatException withAdvice(FormatException fault) {
    return new FormatException(fault.getMessage() + "; if the line is a title, put # in front");
  }
}
