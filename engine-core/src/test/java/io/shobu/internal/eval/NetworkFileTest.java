package io.shobu.internal.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.rules.Position;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkFileTest {
  private static final byte[] GOOD =
      NetworkFile.encode(RandomWeights.of(Weights.WIDTH_STEP, 30, new Random(1)));

  @TempDir Path folder;

  @Test
  void theBundledNetworkIsSmallAndRoundTrips() {
    byte[] bytes = NetworkFile.bundled();

    assertThat(bytes.length).isLessThan(4 << 20);
    assertThat(Arrays.mismatch(NetworkFile.encode(NetworkFile.decode(bytes, "bundled")), bytes))
        .isEqualTo(-1);
  }

  @Test
  void anEnginePlaysByTheFileItIsGiven() throws IOException {
    Network other = Network.read(Files.write(folder.resolve("my own.net"), GOOD));
    try (Engine changed = Engine.builder().hashMegabytes(1).build();
        Engine built = Engine.builder().hashMegabytes(1).network(other).build()) {
      Analysis before = changed.search(Position.start(), Limits.depth(3));
      changed.setNetwork(other);

      assertThat(changed.search(Position.start(), Limits.depth(3)).lines())
          .isEqualTo(built.search(Position.start(), Limits.depth(3)).lines())
          .isNotEqualTo(before.lines());
    }
  }

  @Test
  void anyFlippedBitIsNoticed() {
    IntStream places =
        IntStream.concat(IntStream.range(-80, 20), new Random(2).ints(30, 0, GOOD.length));
    places.forEach(
        place -> {
          byte[] bytes = GOOD.clone();
          int at = Math.floorMod(place, bytes.length);
          bytes[at] = (byte) (bytes[at] ^ (1 << (at % 8)));

          assertThatIllegalArgumentException()
              .isThrownBy(() -> NetworkFile.decode(bytes, "mine"))
              .withMessageStartingWith("mine: ");
        });
  }

  @Test
  void saysWhyAFileIsRefused() throws IOException {
    byte[] newer = GOOD.clone();
    newer[4] = 99;

    assertRefused(new byte[0], "not a Shobu Engine network");
    assertRefused("<html>Not found, sorry</html>".getBytes(UTF_8), "not a Shobu Engine network");
    assertRefused(Arrays.copyOf(GOOD, GOOD.length - 1), "cut short");
    assertRefused(Arrays.copyOf(GOOD, GOOD.length + 1), "followed by other data");
    assertRefused(newer, "newer");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Network.read(folder))
        .withMessageContaining("not a file");
    assertThatThrownBy(() -> Network.read(folder.resolve("absent")))
        .isInstanceOf(IOException.class);
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.net"), bytes);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Network.read(file))
        .withMessageContainingAll("bad.net", cause);
  }
}
