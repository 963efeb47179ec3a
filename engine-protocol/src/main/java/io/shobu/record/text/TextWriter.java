package io.shobu.record.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.JsonOutput;
import io.shobu.record.ssgf.PackedTurns;
import io.shobu.text.EndMarks;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Writes a game as text, a turn a line. Nothing is left out: remarks are plain comments where they
 * can be read back so, and every other field is a comment holding JSON.
 */
public final class TextWriter {
  private TextWriter() {}

  public static void write(Document saved, Writer out) throws IOException {
    List<String> fields = new ArrayList<>(JsonOutput.sortedKeys(saved.details()));
    List<String> onGame = plainGameRemark(saved);
    if (!onGame.isEmpty()) {
      fields.remove("comment");
    }
    List<JsonNode> onTurns = plainTurnRemarks(saved);
    if (!onTurns.isEmpty()) {
      fields.remove("comments");
    }
    writeComment(EndMarks.TEXT_HEADER, out);
    for (String key : fields) {
      writeComment(TextFields.format(key, saved.details().path(key)), out);
    }
    for (String line : onGame) {
      writeComment(line, out);
    }
    out.write(saved.game().firstPosition() + "\n");
    writeTurns(PackedTurns.of(saved.game()), onTurns, out);
    writeComment(EndMarks.END_MARK, out);
  }

  private static void writeTurns(char[] turns, List<JsonNode> remarks, Writer out)
      throws IOException {
    int remark = 0;
    for (int turn = 0; turn < turns.length; turn++) {
      out.write((turn + 1) + ". " + PackedTurns.unpack(turns[turn]));
      String gap = "  # ";
      for (; remark < remarks.size() && turnOf(remarks.get(remark)) == turn; remark++) {
        out.write(gap + textOf(remarks.get(remark)));
        gap = "\n# ";
      }
      out.write('\n');
    }
  }

  /** The lines of the remark on the game, or none if it needs JSON. */
  private static List<String> plainGameRemark(Document saved) {
    List<String> lines = Splitter.on('\n').splitToList(saved.details().path("comment").asText());
    return lines.stream().allMatch(TextWriter::isPlain) ? lines : List.of();
  }

  /** The remarks on turns, or none if their text or their order needs JSON. */
  private static List<JsonNode> plainTurnRemarks(Document saved) {
    List<JsonNode> remarks = ImmutableList.copyOf(saved.details().path("comments"));
    boolean plain =
        Comparators.isInOrder(remarks, Comparator.comparingInt(TextWriter::turnOf))
            && remarks.stream().map(TextWriter::textOf).allMatch(TextWriter::isPlain);
    return plain ? remarks : List.of();
  }

  /** Whether a remark, written as a comment, would be read back as it is. */
  private static boolean isPlain(String remark) {
    return !remark.isEmpty()
        && remark.equals(Text.trim(remark))
        && CharMatcher.javaIsoControl().matchesNoneOf(remark)
        && !EndMarks.isHeader("#", remark)
        && !EndMarks.isEndMark(remark)
        && !TextFields.isField(remark);
  }

  private static void writeComment(String text, Writer out) throws IOException {
    out.write("# " + text + "\n");
  }

  private static int turnOf(JsonNode remark) {
    return remark.path("turn").intValue();
  }

  private static String textOf(JsonNode remark) {
    return remark.path("text").asText();
  }
}
