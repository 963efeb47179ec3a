package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.CharMatcher;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Checks a game's turn numbers, since only they show that two games were joined or a line was lost.
 * People number turns or pairs of turns, so each way is believed until a number rules it out.
 */
final class TurnNumbers {
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  /** Each gives the number of the turn at an index, less a constant. */
  private final List<IntUnaryOperator> ways =
      new ArrayList<>(List.of(index -> index, index -> index / 2, index -> (index + 1) / 2));

  private boolean started;
  private int last;
  private int lastIndex;

  /**
   * Takes the number that stands before the turn at an index.
   *
   * @param fromStart whether the text gives no position, so that it must hold the game's first turn
   */
  void add(String text, int index, boolean fromStart) {
    int number = Integer.parseInt(DIGITS.retainFrom(text));
    checkInput(
        started || !fromStart || number <= index + 1,
        "the numbers start at %s, but the turns or the position before that are missing",
        number);
    ways.removeIf(
        way -> started && way.applyAsInt(index) - way.applyAsInt(lastIndex) != number - last);
    checkInput(
        !ways.isEmpty() || number > last,
        "the numbers go back to %s; end each game with *",
        number);
    checkInput(
        !ways.isEmpty(),
        "the number %s does not follow from %s and the turns since; is one missing or doubled?",
        number,
        last);
    started = true;
    last = number;
    lastIndex = index;
  }

  /** Whether the next turn would have a number, going by those so far. */
  boolean isDue(Game game) {
    int index = game.length();
    return started
        && (game.position().sideToMove() == Side.BLACK
            || ways.stream().allMatch(way -> way.applyAsInt(index) > way.applyAsInt(index - 1)));
  }
}
