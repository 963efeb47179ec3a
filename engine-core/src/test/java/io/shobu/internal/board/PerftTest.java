package io.shobu.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PerftTest {
  private static final long MAX_COUNT = 2_000_000_000L;

  static List<List<String>> cases() throws IOException {
    return Positions.cases("perft.txt");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void givesTheKnownCounts(List<String> fields) {
    Position position = Position.parse(fields.get(0));
    for (int depth = 1;
        depth < fields.size() && Long.parseLong(fields.get(depth)) < MAX_COUNT;
        depth++) {
      assertThat(perft(position, depth))
          .as("depth %s", depth)
          .isEqualTo(Long.parseLong(fields.get(depth)));
    }
  }

  @Property(seed = "1", tries = 300)
  void countingTwoTurnsAtOnceEqualsPlayingTheFirst(
      @ForAll(supplier = Positions.Any.class) Position position) {
    assertThat(perft(position, 2))
        .isEqualTo(
            position.legalTurns().stream().mapToLong(turn -> perft(position.play(turn), 1)).sum());
  }

  @Property(seed = "2", tries = 50)
  void everySymmetryCarriesTurnsToTurns(@ForAll(supplier = Positions.Any.class) Position position) {
    for (int each = 0; each < Symmetries.COUNT; each++) {
      int symmetry = each;
      Position image = image(symmetry, position);

      assertThat(image.legalTurns()).hasSameSizeAs(position.legalTurns());
      assertThat(position.legalTurns())
          .allMatch(
              turn ->
                  image
                      .play(
                          Turn.of(
                              image(symmetry, turn.passive()), image(symmetry, turn.aggressive())))
                      .equals(image(symmetry, position.play(turn))));
    }
  }

  @Property(seed = "3", tries = 30)
  void aPackedTurnHasTheSameImage(
      @ForAll(supplier = Positions.Live.class) Position position,
      @ForAll @IntRange(max = Symmetries.COUNT - 1) int symmetry) {
    int[] turns = new int[Turns.MAX_PER_POSITION];
    for (int i = Turns.generate(MoverView.mine(position), MoverView.theirs(position), 0, turns) - 1;
        i >= 0;
        i--) {
      Turn turn = MoverView.unpack(turns[i], Side.BLACK);

      assertThat(MoverView.unpack(Symmetries.applyToTurn(symmetry, turns[i]), Side.BLACK))
          .isEqualTo(Turn.of(image(symmetry, turn.passive()), image(symmetry, turn.aggressive())));
    }
  }

  @Test
  void theSixteenSymmetriesDiffer() {
    assertThat(IntStream.range(0, Symmetries.COUNT).mapToObj(each -> Symmetries.apply(each, 2L)))
        .hasSize(16)
        .doesNotHaveDuplicates()
        .startsWith(2L);
  }

  private static long perft(Position position, int depth) {
    Side mover = position.sideToMove();
    return Perft.count(
        position.bits(mover), position.bits(mover.opponent()), mover == Side.BLACK ? 0 : 1, depth);
  }

  private static Position image(int symmetry, Position position) {
    return Position.of(
        Symmetries.apply(symmetry, position.bits(Side.BLACK)),
        Symmetries.apply(symmetry, position.bits(Side.WHITE)),
        position.sideToMove(),
        position.turnsPlayed());
  }

  private static Slide image(int symmetry, Slide slide) {
    return Slide.of(image(symmetry, slide.from()), image(symmetry, slide.to()));
  }

  private static Square image(int symmetry, Square square) {
    return Square.all()
        .get(Long.numberOfTrailingZeros(Symmetries.apply(symmetry, 1L << square.index())));
  }
}
