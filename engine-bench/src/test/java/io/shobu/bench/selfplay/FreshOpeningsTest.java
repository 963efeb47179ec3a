package io.shobu.bench.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.bench.work.ThreadRunner;
import io.shobu.rules.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreshOpeningsTest {
  /** Twins and mirror images make these 232 positions 50 different ones. */
  private static final List<Position> AFTER_ONE_TURN =
      Position.start().legalTurns().stream().map(Position.start()::play).toList();

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aRepeatOrAMirrorImageGivesNoResultAndIsReplaced(int threads) throws Exception {
    Set<Position> seen = new HashSet<>();

    assertThat(results(50, threads))
        .hasSize(50)
        .isEqualTo(AFTER_ONE_TURN.stream().filter(each -> seen.add(each.canonical())).toList());
  }

  @Test
  void saysWhenThereAreNoMore() {
    assertThatThrownBy(() -> results(51, 2)).hasMessage("only 50 different openings were found");
  }

  private static List<Position> results(int wanted, int threads) throws Exception {
    FreshOpenings.Use<Position> cycle =
        new FreshOpenings.Use<>(
            number -> AFTER_ONE_TURN.get((int) (number % AFTER_ONE_TURN.size())),
            opening -> opening);
    List<Position> results = new ArrayList<>();
    new ThreadRunner(threads).run(new FreshOpenings<>(wanted, () -> cycle, results::add));
    return results;
  }
}
