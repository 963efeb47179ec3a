package io.shobu.bench.train;

import static io.shobu.BadInputException.checkInput;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import io.shobu.BadInputException;
import io.shobu.bench.network.BundledNetworks;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.plot.LinePlot;
import io.shobu.bench.train.model.Adam;
import io.shobu.bench.train.model.Model;
import io.shobu.bench.train.model.Optimiser;
import io.shobu.bench.train.model.Samples;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.eval.NetworkFile;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Trains a network into a folder, with a checkpoint after each epoch from which it resumes. */
public record Training(
    Hyperparameters hyperparameters, Path folder, int threads, ProgressMeter progress) {
  /** The name of the finished network in the folder. It is written last. */
  public static final String NETWORK = "network.net";

  private static final String CHECKPOINT = "checkpoint.bin";
  private static final String PLOT = "loss.svg";
  private static final double LEAST_LOSS_STEP = 1e-4;

  /**
   * Trains, and returns the network's file.
   *
   * @param first the network to start from; with the hand-written evaluation, random weights
   */
  public Path run(List<Path> data, EvaluatorSpec first, Consumer<Loss> onEpoch) throws IOException {
    checkInput(
        !hyperparameters.policyOnly() || first.weights().isPresent(),
        "training only the policy needs a network to start from");
    Dataset dataset = Dataset.read(data, hyperparameters.foresight());
    FolderLock lock = FolderLock.take(folder);
    try (lock) {
      Checkpoint state = resumeOrBegin(dataset, first);
      Optimiser optimiser = new Optimiser(state.model(), threads, hyperparameters.policyOnly());
      for (int epoch = state.losses().size(); epoch < hyperparameters.epochs(); epoch++) {
        double training = trainEpoch(optimiser, dataset.training, epoch);
        Loss loss =
            new Loss(
                epoch + 1,
                training,
                optimiser.meanLoss(dataset.heldOut),
                optimiser.meanPolicyLoss(dataset.heldOut));
        state = state.plus(loss);
        write(PLOT, plot(state.losses()).getBytes(UTF_8));
        write(CHECKPOINT, state.encode());
        onEpoch.accept(loss);
      }
      write(NETWORK, NetworkFile.encode(state.model().quantise()));
    }
    return folder.resolve(NETWORK);
  }

  /** Whether a folder holds a checkpoint, which ties it to its hyperparameters and its games. */
  static boolean hasBegun(Path folder) {
    return Files.exists(folder.resolve(CHECKPOINT));
  }

  private double trainEpoch(Optimiser optimiser, Samples inOrder, int epoch) {
    long salt = Hashing.of(hyperparameters.seed(), epoch);
    Samples samples = inOrder.shuffled(new SplittableRandom(salt));
    long size = samples.size();
    long batches = IntMath.divide(samples.size(), Optimiser.BATCH, RoundingMode.CEILING);
    progress.begin("positions", epoch * size, hyperparameters.epochs() * size);
    double loss = 0;
    for (int batch = 0; batch < batches; batch++) {
      int from = batch * Optimiser.BATCH;
      int to = Math.min(from + Optimiser.BATCH, samples.size());
      Adam.Step step =
          Adam.step(
              epoch * batches + batch, hyperparameters.epochs() * batches, hyperparameters.rate());
      loss += optimiser.learn(samples, from, to, salt, step);
      progress.advance(to - from, () -> "epoch " + (epoch + 1));
    }
    progress.end();
    return loss / IntStream.range(0, samples.size()).filter(samples::hasTarget).count();
  }

  private Checkpoint resumeOrBegin(Dataset dataset, EvaluatorSpec first) throws IOException {
    Path file = folder.resolve(CHECKPOINT);
    if (!Files.exists(file)) {
      checkInput(
          !Files.exists(folder.resolve(NETWORK)),
          "%s already holds a network; use another folder",
          folder);
      Model model =
          first
              .weights()
              .map(Model::from)
              .orElseGet(() -> Model.random(hyperparameters.width(), hyperparameters.seed()));
      if (hyperparameters.policyOnly()) {
        model.dropPolicyLinks();
      }
      return new Checkpoint(identity(dataset, first.checksum()), model, ImmutableList.of());
    }
    try {
      checkInput(Files.size(file) <= Checkpoint.MAX_BYTES, "too large to be a checkpoint");
      Checkpoint saved = Checkpoint.decode(Files.readAllBytes(file));
      checkInput(
          BundledNetworks.continuedBy(first.checksum()).stream()
              .anyMatch(checksum -> saved.identity() == identity(dataset, checksum)),
          "it was trained on other data or settings; use another folder");
      return saved;
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  long identity(Dataset dataset, int firstChecksum) {
    return LongStream.of(
            firstChecksum,
            hyperparameters.policyOnly() ? -hyperparameters.width() : hyperparameters.width(),
            hyperparameters.epochs(),
            Double.doubleToLongBits(hyperparameters.rate()),
            Double.doubleToLongBits(hyperparameters.foresight()),
            hyperparameters.seed())
        .reduce(dataset.fingerprint(), Hashing::of);
  }

  private void write(String name, byte[] bytes) throws IOException {
    AtomicFiles.write(folder.resolve(name), bytes);
  }

  private static String plot(List<Loss> losses) {
    DoubleSummaryStatistics range =
        losses.stream()
            .flatMapToDouble(loss -> DoubleStream.of(loss.training(), loss.heldOut()))
            .summaryStatistics();
    int[] epochs = losses.stream().mapToInt(Loss::epoch).toArray();
    LinePlot plot = new LinePlot(epochs, range.getMin(), range.getMax(), LEAST_LOSS_STEP);
    plot.line(i -> losses.get(i).training(), 0);
    plot.legend("training", 0);
    plot.line(i -> losses.get(i).heldOut(), 1);
    plot.legend("held out", 1);
    return plot.draw("Loss", "Mean squared error by epoch");
  }
}
