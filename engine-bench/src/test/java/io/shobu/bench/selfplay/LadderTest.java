package io.shobu.bench.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.search.Rival;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A seeded match with no clock, so that a new network cannot leave the scale far off unnoticed. */
@Tag("slow")
class LadderTest {
  @Test
  void theScaleSpansWhatItSaysAndLevelOneLiesInside() throws Exception {
    List<Ladder.Rung> rungs =
        new Ladder(1, new ThreadRunner(2), ProgressMeter.silent()).measure(12, 1, 12);

    Ladder.Rung top = rungs.get(rungs.size() - 2);
    assertThat(top.name()).isEqualTo("Elo " + Rival.MAX_ELO);
    assertThat((double) Rival.MAX_ELO).isBetween(top.elo().lower(), top.elo().upper());
    assertThat(top.elo().lower()).isGreaterThan(Rival.MAX_ELO / 2.0);
    Ladder.Rung level = rungs.get(rungs.size() - 1);
    assertThat(level.name()).isEqualTo("Level 1");
    assertThat(level.elo().value()).isStrictlyBetween(0.0, top.elo().value());
    assertThat(level.step()).isEmpty();
  }
}
