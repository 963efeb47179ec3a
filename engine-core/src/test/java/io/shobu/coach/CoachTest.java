package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.rules.Direction;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import org.junit.jupiter.api.Test;

class CoachTest {
  private static final String FULL = "WWWW/4/4/BBBB";

  @Test
  void theStartLeavesSixStridesOpenOnEachHomeBoard() {
    assertThat(Coach.openStrides(Position.start(), 0))
        .hasSize(6)
        .extracting(Stride::direction)
        .containsOnly(Direction.NORTH_WEST, Direction.NORTH, Direction.NORTH_EAST);
    assertThat(Coach.openStrides(Position.start(), 3))
        .hasSize(6)
        .extracting(Stride::direction)
        .containsOnly(Direction.SOUTH_WEST, Direction.SOUTH, Direction.SOUTH_EAST);
  }

  @Test
  void aStoneBehindTurnsAThreatIntoABlock() {
    Position open = position("3W/1W2/1B2/B3", FULL);
    Position blocked = position("3W/1W2/1B2/1B2", FULL);

    assertThat(Coach.threatsTo(open, Side.BLACK))
        .containsExactly(new Threat(Slide.parse("1b3b1"), Square.parse("1b2")));
    assertThat(Coach.blocksFor(open, Side.BLACK)).isEmpty();
    assertThat(Coach.threatsTo(blocked, Side.BLACK)).isEmpty();
    assertThat(Coach.blocksFor(blocked, Side.BLACK))
        .contains(new Block(Slide.parse("1b3b1"), Square.parse("1b2"), Square.parse("1b1")));
  }

  @Test
  void anAttackWithoutAPassiveSlideIsNeitherThreatNorBlock() {
    String noWaySouth = "BBBB/4/4/WWWW";

    assertThat(Coach.threatsTo(position("3W/1W2/1B2/B3", noWaySouth), Side.BLACK)).isEmpty();
    assertThat(Coach.blocksFor(position("3W/1W2/1B2/1B2", noWaySouth), Side.BLACK)).isEmpty();
  }

  @Test
  void warnsAtTwoStonesAndAlarmsAtOne() {
    Position position = position("3W/4/4/BB2", "WWW1/4/4/BB2");

    assertThat(Coach.alert(position, Side.WHITE, 1)).isEqualTo(Alert.ALARM);
    assertThat(Coach.alert(position, Side.BLACK, 1)).isEqualTo(Alert.WARNING);
    assertThat(Coach.alert(position, Side.WHITE, 2)).isEqualTo(Alert.NONE);
    assertThat(Coach.weakestBoards(position, Side.WHITE)).containsExactly(1);
    assertThat(Coach.weakestBoards(position, Side.BLACK)).containsExactly(1, 2);
  }

  @Test
  void aPassiveSlideFeedsTheOtherColour() {
    Game game =
        Game.start()
            .play(Turn.parse("0a1a2:1a1a2"))
            .play(Turn.parse("3d4d3:2d4d3"))
            .play(Turn.parse("1b1b2:2b1b2"));

    assertThat(Coach.feeding(game, Side.BLACK, 5)).isEqualTo(new Feeding(1, 1));
    assertThat(Coach.feeding(game, Side.BLACK, 1)).isEqualTo(new Feeding(1, 0));
    assertThat(Coach.feeding(game, Side.WHITE, 5)).isEqualTo(new Feeding(1, 0));
    assertThat(Coach.feeding(Game.start(), Side.WHITE, 5)).isEqualTo(new Feeding(0, 0));
  }

  @Test
  void refusesWhatDoesNotExist() {
    assertThatIllegalArgumentException().isThrownBy(() -> Coach.openStrides(Position.start(), 4));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Coach.feeding(Game.start(), Side.BLACK, -1));
  }

  private static Position position(String board1, String board2) {
    return Position.parse(String.join("|", FULL, board1, board2, FULL) + " b 0");
  }
}
