package com.example.core;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.search.Engine;
import io.shobu.search.Limits;

public final class OwnEvaluation {
  /** What 0 to 4 stones on a board are worth. The last ones matter most. */
  private static final int[] WORTH = {0, 0, 300, 480, 600};

  public static void main(String[] arguments) {
    try (Engine engine = Engine.builder().evaluation(OwnEvaluation::evaluate).build()) {
      Position position =
          Position.parse("WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWW1/4/4/BBBB b");
      System.out.println(engine.search(position, Limits.depth(2)).score());
    }
  }

  /** Centi-units for the side to move. */
  private static int evaluate(Position position) {
    Side mover = position.sideToMove();
    int score = 0;
    for (int board = 0; board < 4; board++) {
      score += WORTH[position.stoneCount(mover, board)];
      score -= WORTH[position.stoneCount(mover.opponent(), board)];
    }
    return score;
  }
}
