package io.shobu.bench.train.model;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Effects;
import io.shobu.internal.eval.Outlook;
import io.shobu.internal.eval.Policy;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.eval.Situation;
import java.util.Arrays;

/**
 * Learns the policy, from samples that have a turn. Its loss is the cross-entropy of a softmax over
 * turns, each rated by the sum of its two slides.
 */
final class PolicyHead extends Head {
  private static final int SAMPLE_SUMS = Bits.BOARDS * Policy.WIDTH;

  final float[] effectGradient = new float[Effects.COUNT];

  private final float[] effectWeights;
  private final boolean withLinks;
  private final Outlook outlook = new Outlook();
  private final Situation situation = new Situation();
  private final int[] inputs = new int[Policy.MAX_ON];
  private final int[] turns = new int[Turns.MAX_PER_POSITION];

  // The slides of the sample in hand, and the effects of each.
  private final int[] slides = new int[RatedSlides.CAPACITY];
  private final int[][] effects = new int[RatedSlides.CAPACITY][Effects.KINDS];

  // By a slide's place: its odds, and the odds of all the turns that it is part of.
  private final double[] odds = new double[PackedSlides.PLACES];
  private final double[] oddsOfTurns = new double[PackedSlides.PLACES];

  PolicyHead(Model model, FloatKernel kernel) {
    super(new Layer(model.policy.weights, Policy.WIDTH, Policy.MAX_ON, kernel), Bits.BOARDS);
    effectWeights = model.effects.weights;
    withLinks = model.hasPolicyLinks();
  }

  @Override
  void setInputs(BoardState position, int place) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      layer.add(
          place * Bits.BOARDS + board,
          board,
          inputs,
          Policy.all(position, board, withLinks, inputs));
    }
  }

  @Override
  double sampleLoss(Samples samples, int index, int place, boolean learning) {
    BoardState position = look(samples, index);
    int count = findSlides(position);
    int at = place * SAMPLE_SUMS;
    for (int i = 0; i < count; i++) {
      float rating = layer.sums[at + sumOf(slides[i])];
      for (int effect : effects[i]) {
        rating += effectWeights[effect];
      }
      odds[slides[i]] = Math.exp(rating);
      oddsOfTurns[slides[i]] = 0;
    }
    double total = addUpTurns(position);
    int passive = PackedSlides.passiveOf(samples.turn(index));
    int attack = PackedSlides.placeOfAttack(samples.turn(index));
    if (learning) {
      Arrays.fill(layer.sums, at, at + SAMPLE_SUMS, 0);
      oddsOfTurns[passive] -= total;
      oddsOfTurns[attack] -= total;
      for (int i = 0; i < count; i++) {
        addGradient(at, i, (float) (oddsOfTurns[slides[i]] / total));
      }
    }
    return Math.log(total / (odds[passive] * odds[attack]));
  }

  private int findSlides(BoardState position) {
    int count = 0;
    for (int board = 0; board < Bits.BOARDS; board++) {
      situation.set(position, board);
      int onBoard = outlook.set(position, board);
      for (int i = 0; i < onBoard; i++, count++) {
        int slide = outlook.flaggedSlide(i);
        slides[count] = PackedSlides.placeOf(slide) + board * Bits.BOARD_SQUARES;
        situation.effects(slide, outlook.prospect(i), effects[count]);
      }
    }
    return count;
  }

  /** Fills {@link #oddsOfTurns}, and returns the odds of all turns. */
  private double addUpTurns(BoardState position) {
    double total = 0;
    int count = Turns.generateDistinct(position.mine(), position.theirs(), 0, turns);
    for (int i = 0; i < count; i++) {
      int passive = PackedSlides.passiveOf(turns[i]);
      int attack = PackedSlides.placeOfAttack(turns[i]);
      double ofTurn = odds[passive] * odds[attack];
      oddsOfTurns[passive] += ofTurn;
      oddsOfTurns[attack] += ofTurn;
      total += ofTurn;
    }
    return total;
  }

  private void addGradient(int at, int index, float error) {
    layer.sums[at + sumOf(slides[index])] = error;
    for (int effect : effects[index]) {
      effectGradient[effect] += error;
    }
  }

  /** Where a slide's sum of rows is among those of its sample. */
  private static int sumOf(int slide) {
    return Bits.boardOf(PackedSlides.from(slide)) * Policy.WIDTH + Policy.columnOf(slide);
  }
}
