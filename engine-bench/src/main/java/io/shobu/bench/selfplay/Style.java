package io.shobu.bench.selfplay;

import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An evaluation to play by: a network, or the hand-written one. Immutable. */
public final class Style {
  public static final Style HAND = new Style(null, 0);

  private final @Nullable Weights weights;
  private final int checksum;

  private Style(@Nullable Weights weights, int checksum) {
    this.weights = weights;
    this.checksum = checksum;
  }

  /** Reads "hand", "bundled" or the path of a network. */
  public static Style named(String name) throws IOException {
    return switch (name) {
      case "hand" -> HAND;
      case "bundled" -> fromBytes(NetworkFile.bundled(), name);
      default -> fromFile(Path.of(name));
    };
  }

  /** The style of the network in a file. */
  public static Style fromFile(Path file) throws IOException {
    return fromBytes(NetworkFile.readBytes(file), file.toString());
  }

  /** The style of the network in these bytes, which an error calls by this name. */
  public static Style fromBytes(byte[] bytes, String name) {
    return new Style(NetworkFile.decode(bytes, name), NetworkFile.checksum(bytes));
  }

  /** The network's file; empty for the hand-written evaluation, which has none. */
  public byte[] toBytes() {
    return weights == null ? new byte[0] : NetworkFile.encode(weights);
  }

  /** The network's checksum, or 0 for the hand-written evaluation. */
  public int checksum() {
    return checksum;
  }

  /** The network, unless this is the hand-written evaluation. */
  public Optional<Weights> weights() {
    return Optional.ofNullable(weights);
  }

  /** An evaluator for one thread. */
  public Evaluator newEvaluator() {
    return weights == null ? new HandEvaluator() : new NetworkEvaluator(weights);
  }
}
