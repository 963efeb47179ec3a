package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MutablePositionTest {
  @Property(seed = "1", tries = 200)
  void hasTheOraclesTurnsAndResults(@ForAll(supplier = Positions.Any.class) Position position) {
    MutablePosition mutable = MutablePosition.of(position);
    Oracle oracle = new Oracle(position.toString());
    SortedMap<String, Oracle> expected = oracle.turns();
    int[] actions = new int[mutable.countTurns()];
    boolean[] mask = new boolean[MutablePosition.ACTIONS];
    Arrays.fill(mask, true);
    mutable.legalMask(mask);

    assertThat(mutable.legalActions(actions)).isEqualTo(expected.size());
    assertThat(IntStream.range(0, mask.length).filter(i -> mask[i]).toArray()).isEqualTo(actions);
    assertThat(mutable.winner().map(Sfen::letter)).isEqualTo(oracle.winner());
    for (int action : actions) {
      Turn turn = mutable.turnOf(action);
      assertThat(mutable.actionOf(turn)).isEqualTo(action);
      mutable.play(action);
      assertThat(mutable).hasToString(expected.get(turn.toString()).toString());
      assertThat(mutable.key()).isEqualTo(position.play(turn).key());
      mutable.undo();
    }
    assertThat(mutable.position()).isEqualTo(position);
  }

  @Property(seed = "2", tries = 300)
  void eachDrawOfTheGeneratorIsADifferentLegalAction(
      @ForAll(supplier = Positions.Live.class) Position position) {
    MutablePosition mutable = MutablePosition.of(position);
    int[] legal = new int[mutable.countTurns()];
    mutable.legalActions(legal);

    assertThat(
            IntStream.range(0, legal.length)
                .map(i -> mutable.randomAction(giving(i, legal.length)))
                .sorted()
                .toArray())
        .isEqualTo(legal);
  }

  @Property(seed = "3", tries = 100)
  void bothSidesSeeTheSamePositionAlike(
      @ForAll(supplier = Positions.Live.class) Position position) {
    Position swapped =
        Position.of(
            Long.rotateLeft(position.bits(Side.WHITE), 32),
            Long.rotateLeft(position.bits(Side.BLACK), 32),
            position.sideToMove().opponent(),
            0);
    boolean[][] masks = new boolean[2][MutablePosition.ACTIONS];
    MutablePosition.of(position).legalMask(masks[0]);
    MutablePosition.of(swapped).legalMask(masks[1]);

    assertThat(masks[0]).isEqualTo(masks[1]);
    assertThat(observe(position)).isEqualTo(observe(swapped));
  }

  @Test
  void theLayoutsNeverChange() {
    MutablePosition start = MutablePosition.of(Position.start());
    List<String> turns =
        IntStream.range(0, MutablePosition.ACTIONS)
            .mapToObj(action -> start.turnOf(action).toString())
            .toList();
    float[] planes = observe(Position.parse("3W/4/4/B3|W3/4/4/1B2|4/W3/B3/4|W3/4/4/3B w"));

    assertThat(turns)
        .doesNotHaveDuplicates()
        .startsWith("0a1a2:1a1a2", "0a1a2:1b1b2")
        .endsWith("1d2b4:2d2b4");
    assertThat(IntStream.range(0, planes.length).filter(i -> planes[i] == 1))
        .containsExactly(8, 28, 47, 60, 68, 83, 96, 113);
  }

  @Test
  void aLongGameCanBeUndoneToItsStart() {
    MutablePosition mutable = MutablePosition.of(Position.start());
    List<String> cycle = List.of("0a1a2:1a1a2", "2d4d3:3d4d3", "0a2a1:1a2a1", "2d3d4:3d3d4");
    for (int i = 0; i < 1001; i++) {
      mutable.play(mutable.actionOf(Turn.parse(cycle.get(i % 4))));
    }
    while (mutable.length() > 0) {
      mutable.undo();
    }

    assertThat(mutable.position()).isEqualTo(Position.start());
    assertThatIllegalStateException().isThrownBy(mutable::undo);
  }

  @Test
  void anIllegalActionIsRefusedWithItsReason() {
    MutablePosition mutable = MutablePosition.of(Position.start());

    assertThatThrownBy(() -> mutable.play(MutablePosition.ACTIONS - 1))
        .isInstanceOf(IllegalTurnException.class)
        .hasMessageContaining("no stone on 1d2");
    assertThatThrownBy(() -> mutable.play(-1)).hasMessageContaining("the action");
    assertThat(mutable.position()).isEqualTo(Position.start());
    assertThatIllegalStateException()
        .isThrownBy(() -> MutablePosition.of(Positions.BLOCKED).randomAction(new Random(1)));
  }

  @Test
  void aPlayoutThatCannotEndIsUndoneWhole() {
    Position endless = Position.parse("1W2/1W2/3B/4|B2W/4/3W/4|W3/3B/4/4|B3/3W/B3/4 w");
    MutablePosition mutable = MutablePosition.of(endless);
    Random random = new Random(1);

    while (!mutable.isOver() && mutable.length() < 5000) {
      mutable.play(mutable.randomAction(random));
    }
    assertThat(mutable.length()).isEqualTo(5000);
    while (mutable.length() > 0) {
      mutable.undo();
    }
    assertThat(mutable.position()).isEqualTo(endless);
  }

  private static float[] observe(Position position) {
    float[] planes = new float[MutablePosition.OBSERVATION_SIZE];
    Arrays.fill(planes, 7);
    MutablePosition.of(position).observe(planes);
    return planes;
  }

  private static RandomGenerator giving(int value, int expectedBound) {
    return new RandomGenerator() {
      @Override
      public long nextLong() {
        throw new UnsupportedOperationException();
      }

      @Override
      public int nextInt(int bound) {
        assertThat(bound).isEqualTo(expectedBound);
        return value;
      }
    };
  }
}
