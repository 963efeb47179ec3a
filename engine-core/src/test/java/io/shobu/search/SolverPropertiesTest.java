package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** The solver against plain minimax over the public rules. */
class SolverPropertiesTest {
  /** Shared and small, so that facts outlive their searches and push each other out. */
  private static final Solver SOLVER = Solver.create(1);

  private static final int[] ANYWHERE = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  private static final int[] CORNERS = {0, 3, 12, 15};

  @Property(seed = "61", tries = 400)
  void agreesWithMinimaxToTwoTurns(@ForAll long seed) {
    String truth = check(scattered(new Random(seed), 3), 2);

    Statistics.collect(truth);
    Statistics.coverage(
        cover -> {
          for (String kind : new String[] {"win in 1", "win in 2", "loss in 1", "unknown"}) {
            cover.check(kind).count(count -> count > 0);
          }
        });
  }

  @Property(seed = "62", tries = 40)
  void agreesWithMinimaxToThreeTurnsInEndings(@ForAll long seed) {
    check(scattered(new Random(seed), 1), 3);
  }

  @Property(seed = "63", tries = 600)
  void agreesWithMinimaxWhereASideIsShortOfTurns(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = cramped(random);
    while (withWhiteToMove(position).legalTurns().size() > 4) {
      position = cramped(random);
    }
    check(position, 1);
    check(withWhiteToMove(position), 2);
  }

  private static String check(Position position, int horizon) {
    String truth = minimax(position, horizon);
    Solution solution = SOLVER.solve(position, Duration.ofDays(1), horizon);

    assertThat(solution).as("%s", position).hasToString(truth);
    if (solution.bestTurn().isPresent()) {
      Position next = position.play(solution.bestTurn().get());
      assertThat(
              solution.isWin()
                  ? loses(next, solution.turnsRuledOut())
                  : !wins(next, solution.turnsRuledOut()))
          .as("the best turn in %s", position)
          .isTrue();
    }
    return truth;
  }

  private static String minimax(Position position, int horizon) {
    for (int turns = 0; turns <= horizon; turns++) {
      if (wins(position, turns)) {
        return "win in " + turns;
      }
      if (loses(position, turns)) {
        return "loss in " + turns;
      }
    }
    return "unknown";
  }

  private static boolean wins(Position position, int turns) {
    if (turns > 0) {
      for (Turn turn : position.legalTurns()) {
        if (loses(position.play(turn), turns - 1)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean loses(Position position, int turns) {
    return turns == 0
        ? position.outcome().isPresent()
        : position.legalTurns().stream().allMatch(turn -> wins(position.play(turn), turns));
  }

  private static Position scattered(Random random, int most) {
    long black = 0;
    long white = 0;
    for (int board = 0; board < 4; board++) {
      black |= stones(random, board, 1 + random.nextInt(most), ANYWHERE, white);
      white |= stones(random, board, 1 + random.nextInt(most), ANYWHERE, black);
    }
    return Position.of(black, white, random.nextBoolean() ? Side.BLACK : Side.WHITE, 0);
  }

  /** White's home stones are in corners, among many of Black's. */
  private static Position cramped(Random random) {
    long black = 0;
    long white = 0;
    for (int board = 0; board < 4; board++) {
      white |= stones(random, board, board < 2 ? 2 : 1, CORNERS, black);
      black |= stones(random, board, board < 2 ? 1 : 3, ANYWHERE, white);
    }
    return Position.of(black, white, Side.BLACK, 0);
  }

  private static long stones(Random random, int board, int count, int[] squares, long taken) {
    long stones = 0;
    while (Long.bitCount(stones) < count) {
      stones |= (1L << (16 * board + squares[random.nextInt(squares.length)])) & ~taken;
    }
    return stones;
  }

  private static Position withWhiteToMove(Position position) {
    return Position.of(position.bits(Side.BLACK), position.bits(Side.WHITE), Side.WHITE, 0);
  }
}
