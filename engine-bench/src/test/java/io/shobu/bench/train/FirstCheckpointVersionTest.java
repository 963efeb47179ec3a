package io.shobu.bench.train;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** A checkpoint of version 1 must always open. It is built here from literal sizes. */
class FirstCheckpointVersionTest {
  private static final int ROWS = 6748 * 128;
  private static final int FLOATS = 3 * (ROWS + 16 * 64 + 16 + 3954 * 128);

  @Test
  void opensWhole() {
    byte[] bytes = new byte[28 + 3 * 8 + 4 * FLOATS + 4];
    ByteBuffer out = ByteBuffer.wrap(bytes).put("SHBC".getBytes(US_ASCII));
    out.putInt(1).putInt(1).putInt(128).putInt(1).putLong(77);
    out.putDouble(0.5).putDouble(0.25).putDouble(3);
    for (int i = 0; i < FLOATS; i++) {
      out.putFloat((float) i);
    }
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, out.position());
    out.putInt((int) crc.getValue());

    Checkpoint checkpoint = Checkpoint.decode(bytes);

    // All that follows the layout is written again as it was, and then the effects.
    assertThat(
            Arrays.mismatch(checkpoint.encode(), 12, bytes.length - 4, bytes, 12, bytes.length - 4))
        .isEqualTo(-1);
    assertThat(checkpoint.model().effects.weights).containsOnly(0);
    assertThat(checkpoint.identity()).isEqualTo(77);
    assertThat(checkpoint.losses()).containsExactly(new Loss(1, 0.5, 0.25, 3));
    assertThat(checkpoint.model().rows.means[0]).isEqualTo((float) ROWS);
    assertThat(checkpoint.model().policy.squares).endsWith((float) (FLOATS - 1));
  }
}
