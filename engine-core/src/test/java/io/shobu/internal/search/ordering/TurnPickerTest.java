package io.shobu.internal.search.ordering;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.ErraticEvaluator;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TurnPickerTest {
  private final BoardState state = new BoardState(new ThreatCache());
  private final History history = new History();
  private final TurnPicker picker =
      new TurnPicker(state, new ErraticEvaluator(), history, Parameters.DEFAULT);

  @Property(seed = "1", tries = 300)
  void givesEachResultOnceWhateverTheHint(
      @ForAll(supplier = Positions.Live.class) Position position, @ForAll Random random) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
    SortedMap<String, Oracle> turns = new Oracle(position.toString()).turns();
    picker.start(someTurn(random));

    List<String> results =
        drain(position, random).stream()
            .map(turn -> turns.get(turn.toString()).toString())
            .sorted()
            .toList();

    assertThat(results)
        .isEqualTo(turns.values().stream().map(Oracle::toString).distinct().sorted().toList());
  }

  @Property(seed = "2", tries = 300)
  void beginsWithAShoveOffOnTheWeakestBoard(
      @ForAll(supplier = Positions.Live.class) Position position, @ForAll Random random) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
    long before = position.bits(position.sideToMove().opponent());
    Map<Turn, Integer> defenders = new HashMap<>();
    for (Turn turn : position.legalTurns()) {
      long after = position.play(turn).bits(position.sideToMove().opponent());
      if (Long.bitCount(after) < Long.bitCount(before)) {
        defenders.put(
            turn, Bits.countOn(before, Bits.boardOf(Long.numberOfTrailingZeros(before ^ after))));
      }
    }
    Assume.that(!defenders.isEmpty());
    picker.startWithShoveOff();

    List<Turn> picked = drain(position, random);

    assertThat(defenders).containsEntry(picked.get(0), Collections.min(defenders.values()));
    assertThat(picked).doesNotHaveDuplicates().hasSameSizeAs(position.distinctTurns());
  }

  /** A legal turn, perhaps the twin that the search skips, or else any 16 bits. */
  private int someTurn(Random random) {
    int[] turns = new int[Turns.MAX_PER_POSITION];
    int count = Turns.generate(state.mine(), state.theirs(), 0, turns);
    return random.nextBoolean() ? turns[random.nextInt(count)] : random.nextInt(1 << Turns.BITS);
  }

  /** History changes between one turn and the next, as it does in a search. */
  private List<Turn> drain(Position position, Random random) {
    List<Turn> picked = new ArrayList<>();
    for (int turn = picker.next(); turn != Turns.NONE; turn = picker.next()) {
      picked.add(MoverView.unpack(turn, position.sideToMove()));
      history.reward(state, turn, random.nextInt(2001) - 1000, random.nextInt(2001) - 1000);
    }
    return picked;
  }
}
