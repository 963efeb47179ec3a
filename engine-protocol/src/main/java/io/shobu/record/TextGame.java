package io.shobu.record;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.Schema;
import io.shobu.record.text.Escapes;
import io.shobu.record.text.GameText;
import io.shobu.record.text.Tag;
import io.shobu.record.text.TextFields;
import io.shobu.rules.Game;
import io.shobu.text.Grammar;
import io.shobu.text.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a saved game of one game's text: its tree, its tags and its result. */
final class TextGame {
  private static final ImmutableList<String> MARKS =
      ImmutableList.of("!", "?", "!!", "??", "!?", "?!");
  private static final int MAX_NOTICES = 100;

  /** Less than the JSON around any remark or variation's turn, so that memory is bounded early. */
  private static final int LEAST_JSON = 14;

  private final GameText text = new GameText();
  private final ObjectNode details = JsonNodeFactory.instance.objectNode();
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private final DeclaredResult result = new DeclaredResult();
  private final List<String> notices;
  private final Deque<GameNode> outerLines = new ArrayDeque<>();

  /** Remarks that wait for their node: the root, or a variation's first turn. */
  private final List<String> waiting = new ArrayList<>();

  private GameNode node = GameNode.of(Game.start());
  private boolean lineHasTurn;
  private int spent;
  private int firstLine;

  TextGame(List<String> noticesOnFile) {
    notices = new ArrayList<>(noticesOnFile);
  }

  /** The next game, or empty at the end of the text. */
  Optional<SavedGame> read(Grammar grammar) {
    if (!text.read(grammar, this::take)) {
      return Optional.empty();
    }
    if (text.isEmpty() && !result.isWritten()) {
      throw GameText.notAGame();
    }
    if (!lineHasTurn) {
      startTree();
    }
    for (String key : List.of("event", "players")) {
      Schema.checkField(details, key);
    }
    Optional<String> remark = result.settle(text.game().position(), details, tags, notices);
    remark.ifPresent(node::addComment);
    Annotations.addTree(node.root(), details);
    tags.values().forEach(tag -> PgnTags.set(tag, details));
    return Optional.of(new SavedGame(text.game(), details, ImmutableList.copyOf(notices)));
  }

  /** Whether the game was read to its end, even if it was then refused. */
  boolean isFinished() {
    return text.isFinished();
  }

  /** Where the game starts, or 0 if nothing was read. */
  int firstLine() {
    return firstLine;
  }

  private void take(Token token) {
    String written = token.text();
    if (firstLine == 0 && token.kind() != Token.Kind.END_OF_TEXT) {
      firstLine = token.line();
    }
    switch (token.kind()) {
      case TURN -> addTurn();
      case OPEN -> {
        outerLines.push(node);
        node = node.parent().orElseThrow();
        lineHasTurn = false;
      }
      case CLOSE -> moveTo(outerLines.pop());
      case GLYPH -> addGlyph(written);
      case TAG -> addTag(Tag.parse(written));
      case RESULT -> result.add(written);
      case BRACES -> addRemark(Escapes.fromBraces(written));
      case COMMENT -> {
        if (TextFields.isField(written)) {
          spend(written.length() - LEAST_JSON);
          TextFields.read(written, details);
        } else {
          addRemark(written);
        }
      }
      case WORD -> {
        addRemark(written);
        if (notices.size() < MAX_NOTICES) {
          notices.add(GameText.notice(token, text.isEmpty()));
        }
      }
      default -> {}
    }
  }

  private void addTurn() {
    if (!outerLines.isEmpty()) {
      spend(LEAST_JSON);
    } else if (!lineHasTurn) {
      startTree();
    }
    moveTo(node.addPlayed(text.game()));
  }

  private void startTree() {
    moveTo(GameNode.of(Game.from(text.game().firstPosition())));
  }

  private void moveTo(GameNode next) {
    node = next;
    lineHasTurn = true;
    waiting.forEach(node::addComment);
    waiting.clear();
  }

  private void addRemark(String remark) {
    spend(remark.length() + (node.game().length() == 0 ? 1 : LEAST_JSON));
    waiting.add(remark);
    if (lineHasTurn) {
      moveTo(node);
    }
  }

  private void addGlyph(String glyph) {
    int number =
        glyph.startsWith("$") ? Integer.parseInt(glyph.substring(1)) : MARKS.indexOf(glyph) + 1;
    checkInput(number <= GameNode.MAX_GLYPH, "a glyph is from $0 to $255, not %s", glyph);
    if (lineHasTurn && (number > 0 || glyph.startsWith("$"))) {
      node.addGlyph(number);
    } else {
      addRemark(glyph);
    }
  }

  private void addTag(Tag tag) {
    spend(tag.name().length() + tag.value().length());
    Tag before = tags.put(Ascii.toLowerCase(tag.name()), tag);
    checkInput(before == null || before.equals(tag), "the tag %s appears twice", quote(tag.name()));
  }

  private void spend(int bytes) {
    spent += bytes;
    if (spent > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
  }
}
