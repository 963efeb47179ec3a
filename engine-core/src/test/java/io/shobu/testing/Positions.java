package io.shobu.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Positions to test with. */
public final class Positions {
  /** Black is to move, and its stones on both home boards are walled in. */
  public static final Position BLOCKED =
      Position.parse("4/4/WW2/BW2|4/4/WW2/BW2|W3/4/4/B3|W3/4/4/B3 b 0");

  private Positions() {}

  /** Positions of every kind, a few of them finished. */
  public static final class Any implements ArbitrarySupplier<Position> {
    @Override
    public Arbitrary<Position> get() {
      return Arbitraries.randomValue(
          random -> random.nextInt(4) == 0 ? played(random) : scattered(random, 4));
    }
  }

  /** Positions in which the game goes on. */
  public static final class Live implements ArbitrarySupplier<Position> {
    @Override
    public Arbitrary<Position> get() {
      return new Any().get().filter(position -> position.outcome().isEmpty());
    }
  }

  /** Endings that go on, with few enough turns for brute force. */
  public static final class Sparse implements ArbitrarySupplier<Position> {
    @Override
    public Arbitrary<Position> get() {
      return Arbitraries.randomValue(random -> scattered(random, 2))
          .filter(position -> position.outcome().isEmpty());
    }
  }

  /** From one to {@code most} stones of each side on each board. */
  public static Position scattered(Random random, int most) {
    long[] stones = new long[2];
    for (int i = 0; i < 8; i++) {
      scatter(stones, i % 2, i / 2, 1 + random.nextInt(most), random);
    }
    return Position.of(
        stones[0], stones[1], random.nextBoolean() ? Side.BLACK : Side.WHITE, random.nextInt(100));
  }

  /** The same counts of stones on each board, with Black to move. */
  public static Position withStones(Random random, int black, int white) {
    long[] stones = new long[2];
    for (int board = 0; board < 4; board++) {
      scatter(stones, 0, board, black, random);
      scatter(stones, 1, board, white, random);
    }
    return Position.of(stones[0], stones[1], Side.BLACK, 0);
  }

  /** A game from a position and turns separated by spaces. */
  public static Game game(Position first, String turns) {
    Game game = Game.from(first);
    for (String turn : Splitter.on(' ').omitEmptyStrings().split(turns)) {
      game = game.play(Turn.parse(turn));
    }
    return game;
  }

  /** A game with more turns. */
  public static Game game(Game before, List<Turn> turns) {
    Game game = before;
    for (Turn turn : turns) {
      game = game.play(turn);
    }
    return game;
  }

  /** The lines of a file of cases, split into fields. */
  public static List<List<String>> cases(String name) throws IOException {
    return Resources.readLines(Resources.getResource("cases/" + name), UTF_8).stream()
        .map(Splitter.on(';')::splitToList)
        .toList();
  }

  private static Position played(Random random) {
    Position position = Position.start();
    for (int left = random.nextInt(120); left > 0 && position.outcome().isEmpty(); left--) {
      List<Turn> turns = position.legalTurns();
      position = position.play(turns.get(random.nextInt(turns.size())));
    }
    return position;
  }

  private static void scatter(long[] stones, int side, int board, int count, Random random) {
    int wanted = Long.bitCount(stones[side]) + count;
    while (Long.bitCount(stones[side]) < wanted) {
      stones[side] |= (1L << (16 * board + random.nextInt(16))) & ~stones[1 - side];
    }
  }
}
