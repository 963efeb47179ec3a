package io.shobu.bench.train;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ListMultimap;
import io.shobu.bench.selfplay.shard.Detour;
import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.train.model.Model;
import io.shobu.bench.train.model.Samples;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.Scores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The positions of self-play games, labelled. Whole games are held out, because positions of one
 * game are too alike for some to test what was learned from others.
 */
final class Dataset {
  private static final int HELD_OUT_ODDS = 40;

  final Samples training = new Samples();
  final Samples heldOut = new Samples();

  private final double foresight;
  private final BoardState position = new BoardState(new ThreatCache());
  private final BoardState astray = new BoardState(new ThreatCache());
  private long fingerprint;

  private Dataset(double foresight) {
    this.foresight = foresight;
  }

  /** Reads shards and folders of shards. */
  static Dataset read(List<Path> sources, double foresight) throws IOException {
    Dataset dataset = new Dataset(foresight);
    for (Path file : Shard.filesInEach(sources)) {
      for (TrainingGame game : Shard.read(file).games()) {
        dataset.add(game, file);
      }
    }
    checkInput(
        dataset.training.size() > 0 && dataset.heldOut.size() > 0,
        "there are too few games to hold some out; play a few hundred at least");
    return dataset;
  }

  /** Tells one set of games from another. */
  long fingerprint() {
    return fingerprint;
  }

  private void add(TrainingGame game, Path file) {
    long opening = Hashing.of(game.mine(), game.theirs());
    fingerprint = Hashing.of(fingerprint, opening + game.scores().hashCode());
    Samples samples = Math.floorMod(opening, HELD_OUT_ODDS) == 0 ? heldOut : training;
    float[] targets = targets(game);
    position.set(game.mine(), game.theirs());
    ListMultimap<Integer, Detour> detours = game.detoursByTurn();
    for (int i = 0; i < Math.min(targets.length, TrainingGame.MAX_TURNS_USED); i++) {
      int turn = game.turns().get(i);
      add(samples, position, targets[i], turn, game.scores().get(i), file);
      for (Detour detour : detours.get(i)) {
        checkPlayable(position, detour.wrongTurn(), file);
        astray.setAfter(position, detour.wrongTurn());
        // The evaluation plays worse for having learned from these.
        add(samples, astray, Samples.NO_TARGET, detour.reply(), detour.score(), file);
      }
      position.setAfter(position, turn);
    }
  }

  private static void add(
      Samples samples, BoardState position, float target, int turn, int score, Path file) {
    checkPlayable(position, turn, file);
    // The search never evaluates a position in which the mover wins at once.
    if (!position.canWinNow()) {
      samples.add(
          position.mine(), position.theirs(), target, Scores.isLoss(score) ? Turns.NONE : turn);
    }
  }

  private static void checkPlayable(BoardState position, int turn, Path file) {
    checkInput(
        isPlayable(position.mine(), position.theirs(), turn), "%s: a game breaks the rules", file);
  }

  /**
   * Blends each position's own score with what came after it. The later scores and at last the
   * result count for less the further off they are, as in TD(λ) with λ the foresight.
   */
  private float[] targets(TrainingGame game) {
    float[] targets = new float[game.turns().length()];
    double firstMoversPoints = game.halfPoints() / 2.0;
    double next = targets.length % 2 == 0 ? firstMoversPoints : 1 - firstMoversPoints;
    for (int i = targets.length - 1; i >= 0; i--) {
      double own = Model.sigmoid((double) game.scores().get(i) / Evaluator.SCALE);
      next = (1 - foresight) * own + foresight * (1 - next);
      targets[i] = (float) next;
    }
    return targets;
  }

  private static boolean isPlayable(long mine, long theirs, int turn) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      if (Math.max(Bits.countOn(mine, board), Bits.countOn(theirs, board)) > Bits.MAX_STONES) {
        return false;
      }
    }
    return (mine & theirs) == 0
        && !Bits.hasEmptyBoard(mine)
        && !Bits.hasEmptyBoard(theirs)
        && Turns.isLegal(mine, theirs, 0, turn);
  }
}
