package io.shobu.puzzle;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/**
 * A position in which the side to move can force a win.
 *
 * @param line one way to win soonest against the longest resistance, to the end of the game
 */
public record Puzzle(Position position, ImmutableList<Turn> line) {
  public Puzzle {
    Position end = position;
    for (Turn turn : line) {
      end = end.play(turn);
    }
    checkInput(
        line.size() % 2 == 1 && end.outcome().isPresent(),
        "the turns do not end in a win for the side to move");
  }

  /** How many turns the winner needs. */
  public int turns() {
    return (line.size() + 1) / 2;
  }
}
