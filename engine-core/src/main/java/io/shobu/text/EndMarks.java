package io.shobu.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The comments on the first and last lines of a file that we write. The first gives the version and
 * promises the last, so that a file cut short is noticed.
 */
public final class EndMarks {
  public static final String TEXT_HEADER = "Shobu text game, version 1, with an end mark";
  public static final String PGN_HEADER = "Shobu PGN, version 1, with an end mark";
  public static final String END_MARK = "End of Shobu file";

  private static final Pattern HEADER =
      Shapes.pattern("Shobu\\h+(text\\h+game|PGN),\\h+version\\h+(\\d{1,20})\\b.*");

  private boolean due;
  private boolean read;

  /** Whether a comment after this mark is a header. That of text follows #, and that of PGN %. */
  public static boolean isHeader(String mark, String comment) {
    Matcher header = HEADER.matcher(comment);
    return header.matches() && mark.equals(header.group(1).equalsIgnoreCase("PGN") ? "%" : "#");
  }

  public static boolean isEndMark(String comment) {
    return Text.squeeze(comment).equals(Text.squeeze(END_MARK));
  }

  /** Takes a header, and returns what is wrong with it. */
  Optional<String> open(String comment) {
    Matcher header = HEADER.matcher(comment);
    if (header.matches() && !header.group(2).equals("1")) {
      return Optional.of(
          "%s version %s is not supported; this release reads version 1"
              .formatted(Text.BLANK.collapseFrom(header.group(1), ' '), header.group(2)));
    }
    due = Text.squeeze(comment).contains("endmark");
    return Optional.empty();
  }

  /** Takes any other comment, and returns whether it was the end mark. */
  boolean close(String comment) {
    boolean closes = due && isEndMark(comment);
    due &= !closes;
    read |= closes;
    return closes;
  }

  boolean wasRead() {
    return read;
  }

  boolean isDue() {
    return due;
  }

  String reportMissing() {
    due = false;
    return "cut short: the first line promises the end mark '%s'; if the file is whole, delete that line"
        .formatted(END_MARK);
  }
}
