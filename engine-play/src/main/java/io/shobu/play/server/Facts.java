package io.shobu.play.server;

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
record Facts(
    List<Open> open,
    List<Threatened> threats,
    List<Blocked> blocks,
    List<Count> boards,
    Feeding fed,
    List<Integer> weakest) {

  private static final int RECENT_TURNS = 4;

  record Open(int board, List<Offset> strides) {
    static Open of(Position position, int board) {
      return new Open(board, Coach.openStrides(position, board).stream().map(Offset::of).toList());
    }
  }

  record Offset(int files, int ranks) {
    static Offset of(Stride stride) {
      return new Offset(
          stride.direction().fileStep() * stride.length(),
          stride.direction().rankStep() * stride.length());
    }
  }

  record Threatened(String attack, String stone) {
    static Threatened of(Threat threat) {
      return new Threatened(threat.attack().toString(), threat.stone().toString());
    }
  }

  record Blocked(String attack, String stone, String blocker) {
    static Blocked of(Block block) {
      return new Blocked(
          block.attack().toString(), block.stone().toString(), block.blocker().toString());
    }
  }

  record Count(int stones, String alert) {
    static Count of(Position position, Side side, int board) {
      return new Count(
          position.stoneCount(side, board), Fields.spell(Coach.alert(position, side, board)));
    }
  }

  static Facts of(Game game, Side side) {
    Position position = game.position();
    Stream<Integer> home = side == Side.BLACK ? Stream.of(0, 1) : Stream.of(2, 3);
    return new Facts(
        home.map(board -> Open.of(position, board)).toList(),
        Coach.threatsTo(position, side).stream().map(Threatened::of).toList(),
        Coach.blocksFor(position, side).stream().map(Blocked::of).toList(),
        Stream.of(0, 1, 2, 3).map(board -> Count.of(position, side, board)).toList(),
        Coach.feeding(game, side, RECENT_TURNS),
        Coach.weakestBoards(position, side));
  }
}
