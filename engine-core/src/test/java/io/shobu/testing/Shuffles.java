package io.shobu.testing;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.util.List;
import java.util.Random;

/** Games whose history stands in the way of a win. */
public final class Shuffles {
  private Shuffles() {}

  /** A game in which the mover has begun a win in 2 so many times, and each time gone back. */
  public static Game beforeAWin(Random random, int times) {
    Solver solver = Solver.create(1);
    while (true) {
      Position first = Positions.scattered(random, 2);
      Solution win = solver.solve(first, Limits.depth(3));
      if (win.line().size() == 3) {
        Turn attack = win.line().get(0);
        for (Turn reply : first.play(attack).legalTurns()) {
          List<Turn> cycle = List.of(attack, reply, back(attack), back(reply));
          if (comesBack(first, cycle)) {
            Game game = Game.from(first);
            for (int i = 0; i < times; i++) {
              game = Positions.game(game, cycle);
            }
            // Without its first turn, the game has reached this position once less than the next.
            return Positions.game(
                Game.from(first.play(attack)), game.turns().subList(1, game.length()));
          }
        }
      }
    }
  }

  private static boolean comesBack(Position first, List<Turn> turns) {
    Position position = first;
    for (Turn turn : turns) {
      if (!position.isLegal(turn)) {
        return false;
      }
      position = position.play(turn);
    }
    return position.key() == first.key();
  }

  private static Turn back(Turn turn) {
    return Turn.of(
        Slide.of(turn.passive().to(), turn.passive().from()),
        Slide.of(turn.aggressive().to(), turn.aggressive().from()));
  }
}
