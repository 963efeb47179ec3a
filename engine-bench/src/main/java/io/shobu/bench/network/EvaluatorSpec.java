package io.shobu.bench.network;

import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An evaluation to play by: a network, or the hand-written one. Immutable. */
public final class EvaluatorSpec implements Serializable {
  private static final long serialVersionUID = 1;

  public static final EvaluatorSpec HAND = new EvaluatorSpec(null, 0);

  private final transient @Nullable Weights weights;
  private final int checksum;

  private EvaluatorSpec(@Nullable Weights weights, int checksum) {
    this.weights = weights;
    this.checksum = checksum;
  }

  /** Reads "hand", "bundled" or the path of a network. */
  public static EvaluatorSpec named(String name) throws IOException {
    return switch (name) {
      case "hand" -> HAND;
      case "bundled" -> bundled();
      default -> fromFile(Path.of(name));
    };
  }

  public static EvaluatorSpec bundled() {
    return fromBytes(NetworkFile.bundled(), "the bundled network");
  }

  /** The network in a file. */
  public static EvaluatorSpec fromFile(Path file) throws IOException {
    return fromBytes(NetworkFile.readBytes(file), file.toString());
  }

  /** The network in these bytes, which an error calls by this name. */
  public static EvaluatorSpec fromBytes(byte[] bytes, String name) {
    return new EvaluatorSpec(NetworkFile.decode(bytes, name), NetworkFile.checksum(bytes));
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

  private Object writeReplace() {
    return new SerialForm(toBytes());
  }

  /** A network travels to a cluster as its file. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record SerialForm(byte[] file) implements Serializable {
    private Object readResolve() {
      return file.length == 0 ? HAND : fromBytes(file, "the job's network");
    }
  }
}
