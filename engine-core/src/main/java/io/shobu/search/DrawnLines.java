package io.shobu.search;

import io.shobu.internal.search.Scores;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.List;

/** Tells a draw from a level estimate, which the search gives the same number. */
final class DrawnLines {
  private DrawnLines() {}

  /**
   * The line as a draw if it is one, and else as it is. The search stops at a first repetition, so
   * such a line goes on round its cycle until the rules end the game.
   */
  static Line mark(Line line, Game game, DrawRules rules) {
    if (line.score().centiUnits() != Scores.DRAW) {
      return line;
    }
    List<Turn> turns = new ArrayList<>(line.turns());
    List<Long> earlier = new ArrayList<>();
    Game end = game;
    for (Turn turn : turns) {
      earlier.add(end.position().key());
      end = end.play(turn);
    }
    int cycleStart = rules.repetitions() == 0 ? -1 : earlier.lastIndexOf(end.position().key());
    if (cycleStart < 0 && rules.outcome(end).isEmpty()) {
      return line;
    }
    for (int i = cycleStart; rules.outcome(end).isEmpty() && turns.size() < Scores.MAX_PLY; i++) {
      turns.add(turns.get(i));
      end = end.play(turns.get(i));
    }
    return Line.of(Score.draw(), turns);
  }
}
