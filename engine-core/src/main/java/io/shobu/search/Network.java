package io.shobu.search;

import com.google.common.base.Suppliers;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.Kernels;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Supplier;

/** The learned weights by which an engine judges positions. Immutable; engines can share one. */
public final class Network {
  private static final Supplier<Network> BUNDLED =
      Suppliers.memoize(() -> new Network(NetworkFile.bundled(), "the bundled network"));

  private final Weights weights;
  private final int checksum;

  private Network(byte[] bytes, String name) {
    weights = NetworkFile.decode(bytes, name);
    checksum = NetworkFile.checksum(bytes);
  }

  /** {@return the network that comes with this release, which engines use unless told otherwise} */
  public static Network bundled() {
    return BUNDLED.get();
  }

  /**
   * Reads a network that {@code shobu-bench train} wrote.
   *
   * @throws IOException if the file cannot be read
   * @throws IllegalArgumentException if it is damaged or not a network, with the cause
   */
  public static Network read(Path file) throws IOException {
    return new Network(NetworkFile.readBytes(file), file.toString());
  }

  /**
   * {@return how this JVM computes networks: "portable", or a name that starts with "vector"} Both
   * give the same scores. Vectors are faster, and need {@code --add-modules jdk.incubator.vector}.
   */
  public static String kernel() {
    return Kernels.name();
  }

  /** {@return the network's checksum as eight hexadecimal digits, which identifies it} */
  @Override
  public String toString() {
    return HexFormat.of().toHexDigits(checksum);
  }

  Evaluator newEvaluator() {
    return new NetworkEvaluator(weights);
  }
}
