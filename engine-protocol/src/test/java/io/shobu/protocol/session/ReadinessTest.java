package io.shobu.protocol.session;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadinessTest {
  @ParameterizedTest
  @CsvSource({"8, 450", "2, 500", "1, 1750", "0.5, 8000", "0, 8000"})
  void theFewerCoresItGetsTheLongerAProcessWaits(double cores, long millis) {
    assertThat(isReady(cores, millis - 10)).isFalse();
    assertThat(isReady(cores, millis)).isTrue();
  }

  private static boolean isReady(double cores, long millis) {
    return Readiness.isReady(ofMillis(millis), ofMillis((long) (cores * millis)));
  }
}
