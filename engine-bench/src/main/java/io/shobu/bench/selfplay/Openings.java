package io.shobu.bench.selfplay;

import io.shobu.BadInputException;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * First positions made of random turns. Each depends only on its seed, its number and the judge.
 */
public final class Openings {
  private static final int BOARD_SQUARES = 16;
  private static final int MIN_TURNS = 2;
  private static final int MAX_BALANCED_TURNS = 4;
  private static final int MAX_VARIED_TURNS = 9;

  /** Games from the start seldom last into an ending, so one in this many begins in one. */
  private static final int ENDING_ODDS = 8;

  private static final int MAX_THINNED_STONES = 3;
  private static final int MAX_VARIED_SCORE = 250;
  private static final int MAX_ATTEMPTS = 100_000;

  private Openings() {}

  /** A position for matches, a few turns in, which the judge scores within a margin of level. */
  public static Position balanced(
      long seed, long number, LocalSearcher judge, long nodes, int margin) {
    Random random = new Random(Hashing.of(seed, number));
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Position position = randomTurns(Position.start(), MAX_BALANCED_TURNS, random);
      if (isWithin(margin, position, judge, nodes)) {
        return position;
      }
    }
    throw new BadInputException("no opening scores within " + margin + " of level");
  }

  /** This many {@link #balanced} openings, no two the same up to symmetry, whatever the threads. */
  public static List<Position> distinct(
      int count, long seed, long nodes, int margin, Runner runner, ProgressMeter progress)
      throws IOException, InterruptedException {
    EvaluatorSpec network = EvaluatorSpec.bundled();
    Supplier<FreshOpenings.Use<Position>> finders =
        () -> {
          LocalSearcher judge = new LocalSearcher(network);
          return new FreshOpenings.Use<>(
              number -> balanced(seed, number, judge, nodes, margin), opening -> opening);
        };
    List<Position> openings = new ArrayList<>();
    progress.begin("openings", 0, count);
    runner.run(
        new FreshOpenings<>(
            count,
            finders,
            opening -> {
              progress.advance(1, () -> "");
              return openings.add(opening);
            }));
    progress.end();
    return openings;
  }

  /** The same for all images of a position, and whichever side is to move in it. */
  public static long classOf(Position position) {
    return Position.of(MoverView.mine(position), MoverView.theirs(position), Side.BLACK, 0)
        .canonical()
        .key();
  }

  /** A position to learn from, which need not be level but is not yet decided. */
  static Position varied(long seed, long number, LocalSearcher judge, long nodes) {
    Random random = new Random(Hashing.of(seed, number));
    boolean ending = random.nextInt(ENDING_ODDS) == 0;
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Position first = ending ? thinned(random) : Position.start();
      Position position = randomTurns(first, MAX_VARIED_TURNS, random);
      if (isWithin(MAX_VARIED_SCORE, position, judge, nodes)) {
        return position;
      }
    }
    throw new BadInputException("the network thinks that every opening is decided");
  }

  private static boolean isWithin(int margin, Position position, LocalSearcher judge, long nodes) {
    if (position.outcome().isPresent()) {
      return false;
    }
    judge.newGame();
    return Math.abs(judge.search(Game.from(position), Limits.nodes(nodes)).score()) <= margin;
  }

  private static Position randomTurns(Position first, int maxTurns, Random random) {
    Position position = first;
    int turns = MIN_TURNS + random.nextInt(maxTurns - MIN_TURNS + 1);
    for (int i = 0; i < turns && position.outcome().isEmpty(); i++) {
      List<Turn> legal = position.legalTurns();
      position = position.play(legal.get(random.nextInt(legal.size())));
    }
    return position;
  }

  /** One to three stones of each side on each board, anywhere. */
  private static Position thinned(Random random) {
    long[] stones = new long[2];
    for (int board = 0; board < Bits.BOARDS; board++) {
      for (int side = 0; side < stones.length; side++) {
        int wanted = 1 + random.nextInt(MAX_THINNED_STONES);
        for (int placed = 0; placed < wanted; ) {
          long square = 1L << (board * BOARD_SQUARES + random.nextInt(BOARD_SQUARES));
          if (((stones[0] | stones[1]) & square) == 0) {
            stones[side] |= square;
            placed++;
          }
        }
      }
    }
    return Position.of(stones[0], stones[1], Side.BLACK, 0);
  }
}
