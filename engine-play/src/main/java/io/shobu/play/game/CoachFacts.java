package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.shobu.coach.Alert;
import io.shobu.coach.Block;
import io.shobu.coach.Coach;
import io.shobu.coach.Feeding;
import io.shobu.coach.Stride;
import io.shobu.coach.Threat;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /**
   * Both sides' facts in the middle of a turn, when only its passive slide has been made. The
   * attacks that can complete the turn count as threats, though that slide may not be open again.
   */
  public static Map<Side, CoachFacts> afterPassive(Position before, Slide passive) {
    Optional<String> illegal = before.whyIllegalPassive(passive);
    checkInput(illegal.isEmpty(), illegal.orElse(""));
    Side mover = before.sideToMove();
    Game halfway = Game.from(withSlide(before, passive));
    return ImmutableMap.of(
        mover,
        of(halfway, mover),
        mover.opponent(),
        of(halfway, mover.opponent()).withThreats(shoveOffsAfter(before, passive)));
  }

  private static Position withSlide(Position before, Slide passive) {
    long slid = (1L << passive.from().index()) | (1L << passive.to().index());
    Side mover = before.sideToMove();
    long black = before.bits(Side.BLACK) ^ (mover == Side.BLACK ? slid : 0);
    long white = before.bits(Side.WHITE) ^ (mover == Side.WHITE ? slid : 0);
    return Position.of(black, white, mover, before.turnsPlayed());
  }

  private static Stream<Threat> shoveOffsAfter(Position before, Slide passive) {
    return Coach.threatsTo(before, before.sideToMove().opponent()).stream()
        .filter(
            threat ->
                before.legalTurns().stream()
                    .anyMatch(
                        turn ->
                            turn.passive().equals(passive)
                                && turn.aggressive().equals(threat.attack())));
  }

  private CoachFacts withThreats(Stream<Threat> more) {
    List<Threat> all = Stream.concat(threats.stream(), more).distinct().toList();
    List<Square> threatened = Lists.transform(all, Threat::stone);
    List<Block> safe =
        blocks.stream().filter(block -> !threatened.contains(block.stone())).toList();
    return new CoachFacts(open, all, safe, boards, fed, weakest);
  }

  /** Both sides' facts. */
  static Map<Side, CoachFacts> of(Game game) {
    return Maps.toMap(List.of(Side.values()), side -> of(game, side));
  }

  private static CoachFacts of(Game game, Side side) {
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
