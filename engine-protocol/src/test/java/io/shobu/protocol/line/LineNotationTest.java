package io.shobu.protocol.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.protocol.RandomGames;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineNotationTest {
  private static final String START = "b" + " wwww________bbbb".repeat(4);

  @Test
  void namesBoardsFromTheMoversSeatAndTilesFromBlacks() {
    Turn black = LineNotation.parseTurn("2ULb14f15", Side.BLACK);
    Turn white = LineNotation.parseTurn("DLw3f1", Side.WHITE);

    assertThat(black).hasToString("0c1a3:3d1b3");
    assertThat(white).hasToString("3d4c3:0b4a3");
    assertThat(LineNotation.format(Position.start().play(black).play(white)))
        .isEqualTo("b w_www_______bb_b wwww________bbbb wwww________bbbb www__bw_____bbb_");
  }

  @Test
  void readsWhatPeoplePaste() {
    String pasted = "\uFEFF B" + "  WWWW________BBBB".repeat(4) + "\r";

    assertThat(LineNotation.parsePosition(pasted)).isEqualTo(Position.start());
    assertThat(LineNotation.parseTurn(" uB12H12\r", Side.BLACK)).hasToString("0a1a2:1a1a2");
    assertThat(LineNotation.parseTurn("1Ub14h13", Side.BLACK)).hasToString("0c1c2:1b1b2");
  }

  @Test
  void tellsItsPositionsFromSfen() {
    assertThat(LineNotation.looksLikePosition(START)).isTrue();
    assertThat(LineNotation.looksLikePosition(Position.start().toString())).isFalse();
    assertThat(LineNotation.looksLikePosition("")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "x, wwww________bbbb, is not a position",
    "b, '', is not a position",
    "b, wwww_______bbbb, must be 16 tiles",
    "b, wwww____x___bbbb, must be 16 tiles",
    "b, wwww_______bbbbb, Black has 5 stones on board 0"
  })
  void saysWhatIsWrongWithAPosition(String side, String board, String cause) {
    String text = side + " " + board + " wwww________bbbb".repeat(3);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> LineNotation.parsePosition(text))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "'', is not a turn",
    "3Ub12h12, is not a turn",
    "Ub16h12, is not a turn",
    "LUb12h12, is not a turn",
    "Db12h0, the passive slide leaves its board",
    "2Ub12h4, the aggressive slide leaves its board"
  })
  void saysWhatIsWrongWithATurn(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LineNotation.parseTurn(text, Side.BLACK))
        .withMessageContaining(cause);
  }

  @Property(seed = "11", tries = 100)
  void positionsAndTurnsSurviveARoundTrip(
      @ForAll long seed, @ForAll @IntRange(max = 80) int turns) {
    Position position = RandomGames.play(seed, turns).position();
    Side mover = position.sideToMove();

    assertThat(LineNotation.parsePosition(LineNotation.format(position)))
        .isEqualTo(Position.of(position.bits(Side.BLACK), position.bits(Side.WHITE), mover, 0));
    for (Turn turn : position.legalTurns()) {
      assertThat(LineNotation.parseTurn(LineNotation.format(turn), mover)).isEqualTo(turn);
    }
  }
}
