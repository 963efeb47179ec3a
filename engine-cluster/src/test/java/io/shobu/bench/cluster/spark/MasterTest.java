package io.shobu.bench.cluster.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MasterTest {
  @ParameterizedTest
  @ValueSource(strings = {"local", "local[2]", "local[*]", "spark://127.0.0.1:7077"})
  void keepsToLoopbackWhereNoOtherMachineTakesPart(String url) {
    assertThat(Master.parse(url).isOnLoopback()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"spark://one:7077", "spark://localhost:7077,two:7077", "yarn"})
  void listensForOtherMachines(String url) {
    assertThat(Master.parse(url).isOnLoopback()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "2", "local[0]", "one:7077", "spark://", "spark://one", "spark://one:99999"})
  void refusesWhatIsNoMaster(String url) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Master.parse(url))
        .withMessageContaining("spark://HOST:PORT or local[N]");
  }
}
