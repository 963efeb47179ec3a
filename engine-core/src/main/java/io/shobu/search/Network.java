package io.shobu.search;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.Kernels;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import io.shobu.json.NotABean;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;

/**
 * The learned weights by which an engine judges positions. Immutable and thread-safe; engines can
 * share one.
 */
@NotABean
public final class Network {
  private static final Supplier<Network> BUNDLED =
      Suppliers.memoize(() -> new Network(NetworkFile.bundled(), "the bundled network"));

  private final Weights weights;
  private final int checksum;
  private final ThreadLocal<NetworkProbe> probes;

  private Network(byte[] bytes, String name) {
    weights = NetworkFile.decode(bytes, name);
    checksum = NetworkFile.checksum(bytes);
    probes = NetworkProbe.perThread(weights);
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
   * give the same scores. Vectors need {@code --add-modules jdk.incubator.vector}. They are "on
   * trial", and the portable kernel does the work, until they have proved faster on this JVM. The
   * system property {@code shobu.kernel} forces {@code portable} or {@code vector}.
   */
  public static String kernel() {
    return Kernels.name();
  }

  /**
   * {@return how good a position is for the side to move, with no search} It is a proved score only
   * if the game is over or the side to move can shove off a board's last stone.
   */
  public Score value(Position position) {
    return probes.get().value(position);
  }

  /**
   * {@return for each of a position's {@linkplain Position#distinctTurns distinct turns}, the
   * chance that it is the best} The likeliest comes first, and the chances add up to 1. Turns that
   * win at once share nearly all of that. It is empty if the game is over.
   */
  public ImmutableMap<Turn, Double> priors(Position position) {
    return probes.get().priors(position);
  }

  /** {@return the network's checksum as eight hexadecimal digits, which identifies it} */
  @Override
  public String toString() {
    return HexFormat.of().toHexDigits(checksum);
  }

  double[] odds(Position position, List<Turn> turns) {
    return probes.get().odds(position, turns);
  }

  Evaluator newEvaluator() {
    return new NetworkEvaluator(weights);
  }
}
