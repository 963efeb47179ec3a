package io.shobu.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.match.TournamentBuilder.SprtModel;
import org.junit.jupiter.api.Test;

class SprtTallyTest {
  @Test
  void waitsForALatePairAndCountsNoneAfterTheVerdict() {
    SprtTally tally = new SprtTally(new Sprt(-100, 100, 0.05, 0.05, SprtModel.LOGISTIC));
    for (int pair = 19; pair > 0; pair--) {
      tally.add(pair, pair < 6 ? 4 : 0);
    }
    assertThat(tally.toString()).startsWith("undecided after 0 pairs: LLR 0.00 (-2.94, 2.94)");

    tally.add(0, 4);

    assertThat(tally.pairs()).isEqualTo(new Pentanomial(0, 0, 0, 0, 6));
    assertThat(tally.toString())
        .startsWith("H1 accepted after 6 pairs")
        .endsWith("for logistic Elo [-100, 100]");
  }
}
