package io.shobu.bench.selfplay.shard;

import static io.shobu.BadInputException.checkInput;

import io.shobu.BadInputException;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Score;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One position of a self-play game, in the terms of the rules.
 *
 * @param turn the one that was played
 * @param score what the search thought, for the side to move
 * @param result the points that the side to move got in the end: 1, 0.5 or 0
 * @param game what the positions of one game have in common
 */
public record TrainingPosition(
    Position position, Turn turn, Score score, double result, long game) {
  /** A game's positions in order. A shard has no colours, so the side that moves first is Black. */
  public static List<TrainingPosition> of(TrainingGame game, long number, Path shard) {
    try {
      return replay(game, number);
    } catch (BadInputException e) {
      throw new BadInputException(shard + ": " + e.getMessage(), e);
    }
  }

  private static List<TrainingPosition> replay(TrainingGame game, long number) {
    List<TrainingPosition> positions = new ArrayList<>();
    Position position = Position.of(game.mine(), game.theirs(), Side.BLACK, 0);
    double result = game.halfPoints() / 2.0;
    for (int i = 0; i < game.turns().length(); i++) {
      int packed = game.turns().get(i);
      checkInput(
          Turns.isLegal(MoverView.mine(position), MoverView.theirs(position), 0, packed),
          "a game breaks the rules");
      Turn turn = MoverView.unpack(packed, position.sideToMove());
      Score score = scoreOf(game.scores().get(i)).in(position);
      positions.add(new TrainingPosition(position, turn, score, result, number));
      position = position.play(turn);
      result = 1 - result;
    }
    return positions;
  }

  private static Score scoreOf(int stored) {
    if (!Scores.isDecided(stored)) {
      return Score.estimate(stored);
    }
    checkInput(Math.abs(stored) <= Scores.WIN, "a game has a score out of range");
    int turns = (Scores.distance(stored) + 1) / 2;
    return Scores.isWin(stored) ? Score.winIn(turns) : Score.lossIn(turns);
  }
}
