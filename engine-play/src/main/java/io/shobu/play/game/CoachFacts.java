package io.shobu.play.game;

import io.shobu.coach.Alert;
import io.shobu.coach.Block;
import io.shobu.coach.Coach;
import io.shobu.coach.Feeding;
import io.shobu.coach.Stride;
import io.shobu.coach.Threat;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.List;
import java.util.stream.Stream;

/** What the {@link Coach} knows about one side, as the page is told. */
public record CoachFacts(
    List<Open> open,
    List<Threat> threats,
    List<Block> blocks,
    List<Count> boards,
    Feeding fed,
    List<Integer> weakest) {

  private static final int RECENT_TURNS = 4;

  record Open(int board, List<Offset> strides) {}

  record Offset(int files, int ranks) {
    static List<Offset> all(Position position, int board) {
      return Coach.openStrides(position, board).stream().map(Offset::of).toList();
    }

    static Offset of(Stride stride) {
      return new Offset(
          stride.direction().fileStep() * stride.length(),
          stride.direction().rankStep() * stride.length());
    }
  }

  record Count(int stones, Alert alert) {}

  static CoachFacts of(Game game, Side side) {
    Position position = game.position();
    Stream<Integer> home = side == Side.BLACK ? Stream.of(0, 1) : Stream.of(2, 3);
    return new CoachFacts(
        home.map(b -> new Open(b, Offset.all(position, b))).toList(),
        Coach.threatsTo(position, side),
        Coach.blocksFor(position, side),
        Stream.of(0, 1, 2, 3)
            .map(b -> new Count(position.stoneCount(side, b), Coach.alert(position, side, b)))
            .toList(),
        Coach.feeding(game, side, RECENT_TURNS),
        Coach.weakestBoards(position, side));
  }
}
