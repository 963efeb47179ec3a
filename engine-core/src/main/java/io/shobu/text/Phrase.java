package io.shobu.text;

import com.google.common.base.CharMatcher;
import io.shobu.text.Grammar.Stage;
import io.shobu.text.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Words, numbers, labels and marks in a row on one line. Whether a number among them is a turn's
 * depends on the words around it and on what comes next, so they are judged together.
 */
final class Phrase {
  private static final CharMatcher CELL_ENDS = CharMatcher.anyOf(" ,;|");

  private final List<Token> tokens = new ArrayList<>();
  private int lastWord = -1;

  void add(Token token) {
    lastWord = token.kind() == Kind.WORD ? tokens.size() : lastWord;
    tokens.add(token);
  }

  int size() {
    return tokens.size();
  }

  boolean hasWord() {
    return lastWord >= 0;
  }

  long numbers() {
    return tokens.stream().filter(token -> token.kind() == Kind.NUMBER).count();
  }

  /** Whether it has a label such as "moves", or the first turn's number. */
  boolean announcesTurns() {
    return tokens.stream()
        .anyMatch(token -> token.kind() == Kind.LABEL || token.text().equals("1"));
  }

  /** Hands over its remark, if it has one, and then its turn numbers, and starts afresh. */
  void end(Stage stage, boolean beforeTurn, Consumer<Token> out) {
    StringBuilder remark = new StringBuilder();
    List<Token> numbers = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.kind() == Kind.NUMBER && numbersATurn(i, stage, beforeTurn)) {
        numbers.add(token);
        if (i < lastWord && !beforeTurn) {
          // What follows the number was meant as its turn, so parsing it names the fault.
          numbers.add(tokens.get(i + 1).as(Kind.TURN));
        }
      } else if (hasWord() || token.kind() == Kind.NUMBER) {
        remark.append(token.spaced() ? " " : "").append(token.text());
      }
    }
    if (!remark.isEmpty()) {
      out.accept(tokens.get(0).as(Kind.WORD, CELL_ENDS.trimFrom(remark)));
    }
    numbers.forEach(out);
    tokens.clear();
    lastWord = -1;
  }

  /** Among words, only a number with a full stop counts, and only at either end of them. */
  private boolean numbersATurn(int index, Stage stage, boolean beforeTurn) {
    String number = tokens.get(index).text();
    boolean playing = stage.isPlaying();
    if (!hasWord()) {
      return playing || (stage != Stage.OVER && number.matches(beforeTurn ? "1\\D*" : "1\\D+"));
    }
    boolean isFirst = number.equals("1.");
    return index > lastWord
        ? beforeTurn && (isFirst || (playing && number.endsWith(".")))
        : index == 0 && number.endsWith(".") && (playing || (isFirst && stage == Stage.TAGS));
  }
}
