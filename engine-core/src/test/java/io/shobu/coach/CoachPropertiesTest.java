package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Direction;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Checks each fact against what playing turns, or the referee, shows. */
@PropertyDefaults(tries = 150)
class CoachPropertiesTest {
  @Property(seed = "51")
  void threatsAreTheAttacksAfterWhichAStoneIsMissing(
      @ForAll("games") Game game, @ForAll Side side) {
    Position theirs = withToMove(game, side.opponent());
    long before = theirs.bits(side);
    Set<Threat> expected = new HashSet<>();
    for (Turn turn : theirs.legalTurns()) {
      long after = theirs.play(turn).bits(side);
      if (Long.bitCount(after) < Long.bitCount(before)) {
        Square lost = Square.all().get(Long.numberOfTrailingZeros(before ^ after));
        expected.add(new Threat(turn.aggressive(), lost));
      }
    }

    assertThat(Coach.threatsTo(game.position(), side))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Property(seed = "52")
  void blocksAreTheAttacksOnSafeStonesThatTheRefereeCallsBlocked(
      @ForAll("games") Game game, @ForAll Side side) {
    Position theirs = withToMove(game, side.opponent());
    List<Slide> slides = slidesOfMover(theirs);
    Set<String> expected = new HashSet<>();
    for (Slide passive : slides) {
      slides.stream()
          .filter(attack -> strideOf(attack).equals(strideOf(passive)))
          .forEach(
              attack ->
                  theirs
                      .whyIllegal(Turn.of(passive, attack))
                      .filter(reason -> reason.contains("is blocked"))
                      .ifPresent(reason -> expected.add(attack + ": " + reason.split(";", 2)[0])));
    }
    for (Threat threat : Coach.threatsTo(theirs, side)) {
      expected.removeIf(reason -> reason.contains("the stone on " + threat.stone()));
    }

    assertThat(Coach.blocksFor(game.position(), side))
        .map(
            block ->
                "%s: the stone on %s is blocked by the one on %s"
                    .formatted(block.attack(), block.stone(), block.blocker()))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Property(seed = "53")
  void aStrideIsOpenIfAPassiveSlideLacksAtMostItsAttack(@ForAll("games") Game game) {
    Position position = game.undo().orElse(game).position();
    int darkHome = position.sideToMove() == Side.BLACK ? 0 : 2;
    for (int board = darkHome; board <= darkHome + 1; board++) {
      Set<Stride> expected = new HashSet<>();
      for (Slide slide : slidesOfMover(position)) {
        if (slide.board() == board
            && position.whyIllegalPassive(slide).stream().allMatch(r -> r.contains("complete"))) {
          expected.add(strideOf(slide));
        }
      }
      assertThat(Coach.openStrides(position, board)).isEqualTo(expected);
    }
  }

  @Property(seed = "54")
  void everyTurnFeedsOneColour(@ForAll("games") Game game) {
    Feeding black = Coach.feeding(game, Side.BLACK, Integer.MAX_VALUE);
    Feeding white = Coach.feeding(game, Side.WHITE, Integer.MAX_VALUE);

    assertThat(black.dark() + black.light()).isEqualTo((game.length() + 1) / 2);
    assertThat(game.turns())
        .filteredOn(turn -> turn.passive().from().isOnDarkBoard())
        .hasSize(black.light() + white.light());
  }

  @Provide
  Arbitrary<Game> games() {
    return Arbitraries.longs().map(seed -> randomGame(new Random(seed)));
  }

  private static Game randomGame(Random random) {
    Game game = Game.start();
    for (int left = random.nextInt(90); left > 0 && game.position().outcome().isEmpty(); left--) {
      List<Turn> turns = game.position().legalTurns();
      game = game.play(turns.get(random.nextInt(turns.size())));
    }
    return game;
  }

  private static List<Slide> slidesOfMover(Position position) {
    List<Slide> slides = new ArrayList<>();
    for (Square from : Square.all()) {
      if (position.stoneAt(from).orElse(null) == position.sideToMove()) {
        for (Direction direction : Direction.values()) {
          from.step(direction, 1).ifPresent(to -> slides.add(Slide.of(from, to)));
          from.step(direction, 2).ifPresent(to -> slides.add(Slide.of(from, to)));
        }
      }
    }
    return slides;
  }

  private static Stride strideOf(Slide slide) {
    return new Stride(slide.direction(), slide.length());
  }

  private static Position withToMove(Game game, Side side) {
    Position position = game.position();
    return Position.of(position.bits(Side.BLACK), position.bits(Side.WHITE), side, 0);
  }
}
