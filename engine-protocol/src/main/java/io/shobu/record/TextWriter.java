package io.shobu.record;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import io.shobu.record.SavedGame.Comment;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Writes a game as text, a turn a line. Nothing is left out: remarks are plain comments where they
 * can be read back so, and every other field is a comment holding JSON.
 */
final class TextWriter {
  private TextWriter() {}

  static void write(SavedGame saved, Writer out) throws IOException {
    List<String> fields = new ArrayList<>(JsonOutput.sortedKeys(saved.details()));
    // Left unsaid, such a result stays right when someone adds or removes turns.
    if (saved.result().equals(GameResult.shownBy(saved.game().position()))) {
      fields.remove("result");
    }
    List<String> onGame = plainGameRemark(saved);
    if (!onGame.isEmpty()) {
      fields.remove("comment");
    }
    List<Comment> onTurns = plainTurnRemarks(saved);
    if (!onTurns.isEmpty()) {
      fields.remove("comments");
    }
    writeComment(TextComments.VERSION_LINE, out);
    for (String key : fields) {
      writeComment(TextComments.field(key, saved.details().path(key)), out);
    }
    for (String line : onGame) {
      writeComment(line, out);
    }
    out.write(saved.game().firstPosition() + "\n");
    writeTurns(PackedTurns.of(saved.game()), onTurns, out);
  }

  private static void writeTurns(char[] turns, List<Comment> remarks, Writer out)
      throws IOException {
    int remark = 0;
    for (int turn = 0; turn < turns.length; turn++) {
      out.write((turn + 1) + ". " + PackedTurns.unpack(turns[turn]));
      String gap = "  # ";
      for (; remark < remarks.size() && remarks.get(remark).turn() == turn; remark++) {
        out.write(gap + remarks.get(remark).text());
        gap = "\n# ";
      }
      out.write('\n');
    }
  }

  /** The lines of the remark on the game, or none if it needs JSON. */
  private static List<String> plainGameRemark(SavedGame saved) {
    List<String> lines = Splitter.on('\n').splitToList(saved.comment().orElse(""));
    return lines.stream().allMatch(TextComments::isPlain) ? lines : List.of();
  }

  /** The remarks on turns, or none if their text or their order needs JSON. */
  private static List<Comment> plainTurnRemarks(SavedGame saved) {
    List<Comment> remarks = saved.comments();
    boolean plain =
        Comparators.isInOrder(remarks, Comparator.comparingInt(Comment::turn))
            && remarks.stream().map(Comment::text).allMatch(TextComments::isPlain);
    return plain ? remarks : List.of();
  }

  private static void writeComment(String text, Writer out) throws IOException {
    out.write("# " + text + "\n");
  }
}
