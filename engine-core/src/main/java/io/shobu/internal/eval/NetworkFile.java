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
 * Inputs#LAYOUT} and the width; the rows, the output weights and the policy as shorts; the biases
 * as ints; and the CRC-32 of everything before it.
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
      return in.readNBytes(sizeOf(Weights.MAX_WIDTH) + 1);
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
    ByteBuffer out = ByteBuffer.allocate(sizeOf(weights.width())).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC).putInt(VERSION).putInt(Inputs.LAYOUT).putInt(weights.width());
    out.asShortBuffer().put(weights.rows.weights).put(weights.outputs).put(weights.policy.weights);
    out.position(out.position() + Short.BYTES * shortsOf(weights.width()));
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
    int width = readHeader(in);
    checkInput(
        bytes.length == sizeOf(width),
        "the network is %s: it should be %s bytes long",
        bytes.length < sizeOf(width) ? "cut short" : "followed by other data",
        sizeOf(width));
    checkInput(
        in.getInt(bytes.length - Integer.BYTES) == checksum(bytes),
        "the network is damaged: its checksum does not match");
    short[] rows = new short[Inputs.COUNT * width];
    short[] outputs = new short[Inputs.BUCKETS * width / 2];
    short[] policy = new short[Policy.COUNT * Policy.WIDTH];
    int[] biases = new int[Inputs.BUCKETS];
    in.asShortBuffer().get(rows).get(outputs).get(policy);
    in.position(in.position() + Short.BYTES * shortsOf(width));
    in.asIntBuffer().get(biases);
    return new Weights(width, rows, outputs, biases, policy);
  }

  /** Returns the width. */
  private static int readHeader(ByteBuffer in) {
    checkInput(
        in.remaining() >= HEADER_BYTES && in.getInt() == MAGIC, "not a Shobu Engine network");
    int version = in.getInt();
    int layout = in.getInt();
    checkInput(
        version == VERSION && layout == Inputs.LAYOUT,
        "the network has version %s.%s, but this release reads only %s.%s; it is damaged or newer",
        version,
        layout,
        VERSION,
        Inputs.LAYOUT);
    int width = in.getInt();
    Weights.checkWidth(width);
    return width;
  }

  private static int sizeOf(int width) {
    return HEADER_BYTES + Short.BYTES * shortsOf(width) + Integer.BYTES * (Inputs.BUCKETS + 1);
  }

  private static int shortsOf(int width) {
    return Inputs.COUNT * width + Inputs.BUCKETS * width / 2 + Policy.COUNT * Policy.WIDTH;
  }
}
