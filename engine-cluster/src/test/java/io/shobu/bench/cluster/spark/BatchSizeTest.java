package io.shobu.bench.cluster.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BatchSizeTest {
  private final BatchSize size = new BatchSize();

  @Test
  void beginsWithOnePairAndKeepsToItForSlowGames() {
    assertThat(size.pairs(2)).isEqualTo(1);
    size.record(1000, Duration.ofHours(1));
    assertThat(size.pairs(2)).isEqualTo(1);
  }

  @Test
  void fillsTwoSecondsWithQuickGamesAndLongerOnALargeCluster() {
    size.record(2_000_000, Duration.ofSeconds(200_000));
    assertThat(size.pairs(2)).isEqualTo(10);
    assertThat(size.pairs(1000)).isEqualTo(250);
  }

  @Test
  void growsNoFasterThanTheMatch() {
    size.record(16, Duration.ofMillis(1));
    assertThat(size.pairs(2)).isEqualTo(4);
  }
}
