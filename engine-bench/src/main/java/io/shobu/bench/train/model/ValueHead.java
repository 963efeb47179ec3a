package io.shobu.bench.train.model;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.eval.Inputs;

/** Learns the evaluation. Its loss is the squared error of the predicted share of the points. */
final class ValueHead extends Head {
  final float[] outputGradient;
  final float[] biasGradient = new float[Inputs.BUCKETS];

  private final Model model;
  private final FloatKernel kernel;
  private final int[] inputs = new int[Inputs.MAX_ON_BOARD];
  private final int[] buckets;
  private final float[] line;

  ValueHead(Model model, FloatKernel kernel) {
    super(new Layer(model.rows.weights, model.width, Inputs.MAX_ON_BOARD, kernel), 1);
    this.model = model;
    this.kernel = kernel;
    outputGradient = new float[model.outputs.weights.length];
    buckets = new int[layer.lines()];
    line = new float[model.width];
  }

  @Override
  void setInputs(BoardState position, int place) {
    buckets[place] = Inputs.bucket(position);
    for (int board = 0; board < Bits.BOARDS; board++) {
      layer.add(place, board, inputs, Inputs.all(position, board, inputs));
    }
  }

  @Override
  double sampleLoss(Samples samples, int index, int place, boolean learning) {
    int bucket = buckets[place];
    int outputsAt = bucket * model.width / 2;
    System.arraycopy(layer.sums, place * model.width, line, 0, model.width);
    float logOdds = kernel.output(line, model.outputs.weights, outputsAt);
    double share = Model.sigmoid(logOdds + model.biases.weights[bucket]);
    double miss = share - samples.target(index);
    if (learning) {
      float error = (float) (2 * miss * share * (1 - share));
      kernel.outputGradient(line, model.outputs.weights, outputsAt, error, outputGradient);
      System.arraycopy(line, 0, layer.sums, place * model.width, model.width);
      biasGradient[bucket] += error;
    }
    return miss * miss;
  }
}
