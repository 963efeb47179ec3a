package io.shobu.bench.train;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.train.model.Model;
import io.shobu.internal.eval.Inputs;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * Training as it stands after an epoch. As bytes, all big-endian: "SHBC"; as ints the version, the
 * inputs' layout, the width and the count of epochs; the identity as a long; three doubles of loss
 * an epoch; each tensor's weights and two running means as floats; and a CRC-32. Layout 1 has no
 * tensor of effects.
 *
 * @param identity a hash of the data, the hyperparameters and the first weights
 */
record Checkpoint(long identity, Model model, ImmutableList<Loss> losses) {
  private static final int MAGIC = 'S' << 24 | 'H' << 16 | 'B' << 8 | 'C';
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 5 * Integer.BYTES + Long.BYTES;

  /** More than the checkpoint of the widest network. */
  static final long MAX_BYTES = 4L * Float.BYTES * Inputs.COUNT * Weights.MAX_WIDTH;

  byte[] encode() {
    byte[] bytes = new byte[Math.toIntExact(sizeOf(arraysOf(model, Inputs.LAYOUT), losses.size()))];
    ByteBuffer out = ByteBuffer.wrap(bytes).putInt(MAGIC).putInt(VERSION).putInt(Inputs.LAYOUT);
    out.putInt(model.width).putInt(losses.size()).putLong(identity);
    losses.forEach(
        loss -> out.putDouble(loss.training()).putDouble(loss.heldOut()).putDouble(loss.policy()));
    FloatBuffer floats = out.asFloatBuffer();
    arraysOf(model, Inputs.LAYOUT).forEach(floats::put);
    out.putInt(bytes.length - Integer.BYTES, NetworkFile.checksum(bytes));
    return bytes;
  }

  static Checkpoint decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    checkInput(in.remaining() > HEADER_BYTES && in.getInt() == MAGIC, "not a checkpoint");
    int version = in.getInt();
    int layout = in.getInt();
    checkInput(
        version == VERSION && layout >= 1 && layout <= Inputs.LAYOUT,
        "the checkpoint is damaged, or from a newer release");
    checkInput(
        in.getInt(bytes.length - Integer.BYTES) == NetworkFile.checksum(bytes),
        "the checkpoint is damaged: its checksum does not match");
    Model model = new Model(in.getInt());
    int epochs = in.getInt();
    List<float[]> arrays = arraysOf(model, layout);
    checkInput(bytes.length == sizeOf(arrays, epochs), "the checkpoint has the wrong length");
    long identity = in.getLong();
    ImmutableList.Builder<Loss> losses = ImmutableList.builder();
    for (int epoch = 1; epoch <= epochs; epoch++) {
      losses.add(new Loss(epoch, in.getDouble(), in.getDouble(), in.getDouble()));
    }
    FloatBuffer floats = in.asFloatBuffer();
    arrays.forEach(floats::get);
    return new Checkpoint(identity, model, losses.build());
  }

  Checkpoint plus(Loss loss) {
    return new Checkpoint(
        identity, model, ImmutableList.<Loss>builder().addAll(losses).add(loss).build());
  }

  private static List<float[]> arraysOf(Model model, int layout) {
    return model.tensors().stream()
        .filter(tensor -> layout > 1 || !tensor.equals(model.effects))
        .flatMap(tensor -> List.of(tensor.weights, tensor.means, tensor.squares).stream())
        .toList();
  }

  private static long sizeOf(List<float[]> arrays, int epochs) {
    long floats = arrays.stream().mapToLong(array -> array.length).sum();
    return HEADER_BYTES + 3L * Double.BYTES * epochs + Float.BYTES * floats + Integer.BYTES;
  }
}
