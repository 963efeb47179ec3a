package io.shobu.record;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Comparators;
import io.shobu.record.SavedGame.Comment;
import io.shobu.record.ssgf.JsonOutput;
import io.shobu.record.ssgf.Schema;
import io.shobu.record.text.Escapes;
import io.shobu.record.text.Tag;
import io.shobu.record.text.TextFields;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.text.EndMarks;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Writes games as PGN. What that has no place for goes on lines that start with %, which its
 * standard tells other programs to pass over.
 */
final class PgnWriter {
  private static final int WIDTH = 80;

  private final Writer out;
  private final int firstPly;
  private final StringBuilder line = new StringBuilder();
  private String opening = "";
  private boolean needsNumber = true;

  private PgnWriter(Position first, Writer out) {
    this.out = out;
    this.firstPly = first.sideToMove() == Side.BLACK ? 0 : 1;
  }

  static void write(Iterator<SavedGame> games, Writer out) throws IOException {
    out.write("% " + EndMarks.PGN_HEADER + "\n");
    while (games.hasNext()) {
      SavedGame saved = games.next();
      new PgnWriter(saved.game().firstPosition(), out).writeGame(saved);
    }
    out.write("% " + EndMarks.END_MARK + "\n");
  }

  private void writeGame(SavedGame saved) throws IOException {
    GameNode root = saved.tree();
    ObjectNode rest = saved.details().deepCopy();
    rest.remove(List.of("result", "comment"));
    saved.tags().keySet().forEach(name -> PgnTags.remove(name, rest));
    rest.withObjectProperty("extensions").remove(Annotations.EXTENSION);
    if (Comparators.isInOrder(saved.comments(), Comparator.comparingInt(Comment::turn))) {
      rest.remove("comments");
    } else {
      root.mainLine().forEach(GameNode::clearComments);
    }
    for (Tag tag : tags(saved)) {
      out.write(tag + "\n");
    }
    for (String key : JsonOutput.sortedKeys(rest)) {
      Schema.checkField(rest, key);
      if (rest.has(key)) {
        out.write("% " + TextFields.format(key, rest.path(key)) + "\n");
      }
    }
    out.write('\n');
    writeNotes(root);
    writeLine(root.next());
    String score = saved.tags().getOrDefault(PgnTags.RESULT, score(saved.result()));
    word(score.matches("1-0|0-1|1/2-1/2") ? score : "*");
    out.append(line).append("\n\n");
  }

  private static List<Tag> tags(SavedGame saved) {
    List<Tag> tags = new ArrayList<>();
    saved.tags().forEach((name, value) -> tags.add(new Tag(name, value)));
    for (Tag usual : List.of(new Tag(PgnTags.RESULT, score(saved.result())), PgnTags.VARIANT)) {
      if (tags.stream().noneMatch(tag -> tag.is(usual.name()))) {
        tags.add(usual);
      }
    }
    if (!saved.result().equals(GameResult.unfinished())) {
      tags.add(new Tag(PgnTags.OUTCOME, saved.result().toString()));
    }
    if (!saved.game().firstPosition().equals(Position.start())) {
      tags.add(new Tag("SetUp", "1"));
      tags.add(new Tag("FEN", saved.game().firstPosition().toString()));
    }
    return tags;
  }

  /** White's points come first, as rating programs that read PGN expect. */
  static String score(GameResult result) {
    return result
        .winner()
        .map(side -> side == Side.WHITE ? "1-0" : "0-1")
        .orElse(result.isDraw() ? "1/2-1/2" : "*");
  }

  private void writeLine(Optional<GameNode> first) throws IOException {
    for (Optional<GameNode> next = first; next.isPresent(); next = next.get().next()) {
      GameNode node = next.get();
      int ply = firstPly + node.game().length() - 1;
      String number = (ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ");
      word((ply % 2 == 0 || needsNumber ? number : "") + node.turn().orElseThrow());
      needsNumber = false;
      writeNotes(node);
      for (GameNode variation : node.alternatives()) {
        opening = "(";
        needsNumber = true;
        writeLine(Optional.of(variation));
        line.append(')');
        needsNumber = true;
      }
    }
  }

  private void writeNotes(GameNode node) throws IOException {
    for (int glyph : node.glyphs()) {
      word("$" + glyph);
    }
    for (String comment : node.comments()) {
      word(Escapes.toBraces(comment));
      needsNumber = true;
    }
  }

  private void word(String word) throws IOException {
    if (!line.isEmpty() && line.length() + 1 + opening.length() + word.length() >= WIDTH) {
      out.append(line).append('\n');
      line.setLength(0);
    }
    line.append(line.isEmpty() ? "" : " ").append(opening).append(word);
    opening = "";
  }
}
