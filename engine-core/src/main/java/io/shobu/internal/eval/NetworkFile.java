package io.shobu.internal.eval;

import static io.shobu.BadInputException.checkInput;

import io.shobu.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * A network as bytes, all little-endian: "SHBN", then as ints the version, the {@link
 * Inputs#LAYOUT} and the width; the rows, the output weights, the policy's rows and, unless the
 * layout is 1, its effects as shorts; the biases as ints; and the CRC-32 of everything before it.
 */
public final class NetworkFile {
  private static final int MAGIC = 'S' | 'H' << 8 | 'B' << 16 | 'N' << 24;
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 4 * Integer.BYTES;
  private static final String BUNDLED = "shobu.net";

  private NetworkFile() {}

  /** The bytes of the network that ships in the jar. */
  public static byte[] bundled() {
    try (InputStream in = NetworkFile.class.getResourceAsStream(BUNDLED)) {
      return Objects.requireNonNull(in, "the jar has lost its network").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file's bytes, or just too many of them if it is larger than any network. */
  public static byte[] readBytes(Path file) throws IOException {
    checkInput(!Files.exists(file) || Files.isRegularFile(file), "%s is not a file", file);
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(sizeOf(Weights.MAX_WIDTH, Effects.COUNT) + 1);
    }
  }

  /**
   * Reads a network.
   *
   * @param name what to call the bytes in an error
   * @throws IllegalArgumentException if they are damaged or not a network that this release knows
   */
  public static Weights decode(byte[] bytes, String name) {
    try {
      return decode(bytes);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  public static byte[] encode(Weights weights) {
    // A network with no effects keeps the bytes, and so the checksum, by which stored runs know it.
    boolean hasEffects = !Rows.areWithin(weights.effects, 0);
    int effects = hasEffects ? Effects.COUNT : 0;
    ByteBuffer out =
        ByteBuffer.allocate(sizeOf(weights.width(), effects)).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC)
        .putInt(VERSION)
        .putInt(hasEffects ? Inputs.LAYOUT : 1)
        .putInt(weights.width());
    out.asShortBuffer()
        .put(weights.rows.weights)
        .put(weights.outputs)
        .put(weights.policy.weights)
        .put(weights.effects, 0, effects);
    out.position(out.position() + Short.BYTES * shortsOf(weights.width(), effects));
    for (int bias : weights.biases) {
      out.putInt(bias);
    }
    return out.putInt(checksum(out.array())).array();
  }

  /** The CRC-32 that a network's last four bytes should hold; it also names the network. */
  public static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  private static Weights decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int storedEffects = readLayout(in) == 1 ? 0 : Effects.COUNT;
    int width = in.getInt();
    Weights.checkWidth(width);
    int size = sizeOf(width, storedEffects);
    checkInput(
        bytes.length == size,
        "the network is %s: it should be %s bytes long",
        bytes.length < size ? "cut short" : "followed by other data",
        size);
    checkInput(
        in.getInt(bytes.length - Integer.BYTES) == checksum(bytes),
        "the network is damaged: its checksum does not match");
    short[] rows = new short[Inputs.COUNT * width];
    short[] outputs = new short[Inputs.BUCKETS * width / 2];
    short[] policy = new short[Policy.COUNT * Policy.WIDTH];
    short[] effects = new short[Effects.COUNT];
    int[] biases = new int[Inputs.BUCKETS];
    in.asShortBuffer().get(rows).get(outputs).get(policy).get(effects, 0, storedEffects);
    in.position(in.position() + Short.BYTES * shortsOf(width, storedEffects));
    in.asIntBuffer().get(biases);
    return new Weights(width, rows, outputs, biases, policy, effects);
  }

  private static int readLayout(ByteBuffer in) {
    checkInput(
        in.remaining() >= HEADER_BYTES && in.getInt() == MAGIC, "not a Shobu Engine network");
    int version = in.getInt();
    int layout = in.getInt();
    checkInput(
        version == VERSION && layout >= 1 && layout <= Inputs.LAYOUT,
        "the network has version %s.%s, but this release reads only up to %s.%s; it is damaged or newer",
        version,
        layout,
        VERSION,
        Inputs.LAYOUT);
    return layout;
  }

  private static int sizeOf(int width, int effects) {
    return HEADER_BYTES
        + Short.BYTES * shortsOf(width, effects)
        + Integer.BYTES * (Inputs.BUCKETS + 1);
  }

  private static int shortsOf(int width, int effects) {
    return Inputs.COUNT * width
        + Inputs.BUCKETS * width / 2
        + Policy.COUNT * Policy.WIDTH
        + effects;
  }
}
