package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.Collection;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
  private static final String FRESH = "WWWW/4/4/BBBB";
  private static final String THREE_FRESH = "|" + FRESH + "|" + FRESH + "|" + FRESH;

  @ParameterizedTest
  @CsvSource({
    "4/4/W3/B3, 4/W3/B3/4, 0a1a2",
    "4/4/W3/B3, W3/B3/4/4, 0a1a3",
    "4/W3/4/B3, W3/B3/4/4, 0a1a3",
    "W2W/4/B3/4, B2W/4/4/4, 0a2a4",
    "3W/W3/B3/4, B2W/4/4/4, 0a2a4"
  })
  void aShovedStoneEndsOneSquarePastTheAttacker(String before, String after, String attack) {
    String passive = Slide.parse(attack).length() == 1 ? "1a1a2:" : "1a1a3:";

    Position next = Position.parse(before + THREE_FRESH + " b").play(Turn.parse(passive + attack));

    assertThat(next.toString()).startsWith(after + "|");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        FRESH + "# 0a1a3:2b1b3# boards 0 and 2 are both dark; the attack must be on a light board",
        FRESH + "# 1a1a2:1b1b2# both slides are on board 1; the attack must be on a dark board",
        FRESH + "# 2a1a2:1a1a2# the passive slide must be on one of Black's home boards, 0 or 1",
        FRESH + "# 0a2a3:1a1a2# there is no stone on 0a2",
        FRESH + "# 0a1a2:1a3a4# there is no stone on 1a3",
        FRESH + "# 0a4a3:1a4a3# the stone on 0a4 is White's, and Black is to move",
        FRESH + "# 0a1a2:1a1c3# goes one square north but the attack goes two squares north-east",
        "4/4/W3/B3# 0a1a3:1a1a3# a passive slide cannot shove, and 0a2 is taken",
        "W3/4/B3/B3# 1a1a2:0a1a2# Black cannot shove its own stone on 0a2",
        "4/W3/W3/B3# 1a1a2:0a1a2# the stone on 0a2 is blocked by the one on 0a3",
        "4/B3/W3/B3# 1a1a3:0a1a3# the stone on 0a2 is blocked by the one on 0a3",
        "W3/4/W3/B3# 1a1a3:0a1a3# the stone on 0a2 is blocked by the one on 0a4",
        "4/4/4/B3# 0a1a2:1a1a2# the game is over (Black wins: White has no stone on board 0)"
      })
  void saysWhyATurnIsIllegal(String firstBoard, String turn, String reason) {
    Position position = Position.parse(firstBoard + THREE_FRESH + " b");

    assertThatThrownBy(() -> position.play(Turn.parse(turn)))
        .isInstanceOf(IllegalTurnException.class)
        .hasMessageStartingWith(turn + " is illegal: ")
        .hasMessageContaining(reason);
  }

  @Test
  void saysWhyAPassiveSlideCannotBeCompleted() {
    Position position = Position.parse("W3/4/4/1B2" + THREE_FRESH + " b");

    assertThat(position.whyIllegalPassive(Slide.parse("0b1a1")))
        .contains("no Black stone on a light board can go one square west to complete the turn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "\"\"# four boards",
        FRESH + " b# four boards",
        "WWWW/4/BBBB" + THREE_FRESH + " b# board 0 needs four ranks",
        "WWWW/4/3/BBBB" + THREE_FRESH + " b# rank 2 of board 0, '3', has 3 squares",
        "WWWW/4/4B/BBB1" + THREE_FRESH + " b# has 5 squares",
        "WWXW/4/4/BBBB" + THREE_FRESH + " b# 'WWXW', may hold only B, W and the digits 1-4",
        FRESH + THREE_FRESH + "# the side to move is missing",
        FRESH + THREE_FRESH + " x# b or w, not 'x'",
        FRESH + THREE_FRESH + " b -1# not '-1'",
        FRESH + THREE_FRESH + " b 2147483648# not '2147483648'",
        FRESH + THREE_FRESH + " b 0 moves# 'moves' follows the turn counter"
      })
  void saysWhatIsWrongWithSfen(String text, String fault) {
    assertThatThrownBy(() -> Position.parse(text))
        .isInstanceOf(NotationException.class)
        .hasMessageContaining(fault);
  }

  @ParameterizedTest
  @CsvSource({
    "WWWW/4/B3/BBBB, Black has 5 stones on board 0",
    "4/4/4/4, only one side can have lost"
  })
  void refusesAnImpossiblePosition(String firstBoard, String reason) {
    assertThatThrownBy(() -> Position.parse(firstBoard + THREE_FRESH + " w"))
        .isInstanceOf(IllegalPositionException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void refusesTwoStonesOnOneSquare() {
    assertThatThrownBy(() -> Position.of(2, 2, Side.BLACK, 0))
        .hasMessage("both sides have a stone on 0b1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0a1a2", "0a1a2-1b1b2", "4a1a2:1b1b2", "0e1e2:1b1b2", "0a1a2:1b1b2x"})
  void quotesTextThatIsNoTurn(String text) {
    assertThatThrownBy(() -> Turn.parse(text))
        .isInstanceOf(NotationException.class)
        .hasMessageStartingWith("'" + text + "' is not a turn");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0a1a1", "0a1a4", "0a1b3"})
  void refusesASlideThatNoStoneCanMake(String slide) {
    assertThatThrownBy(() -> Turn.parse(slide + ":1a1a2"))
        .isInstanceOf(IllegalTurnException.class)
        .hasMessageContaining("one or two squares in a straight line");
  }

  @Property(seed = "1", tries = 1000)
  void mistypedSfenIsReadOrRefusedInOneLine(
      @ForAll(supplier = Positions.Sparse.class) Position position, @ForAll Random random) {
    StringBuilder text = new StringBuilder(position.toString());
    text.setCharAt(random.nextInt(text.length()), (char) random.nextInt(128));
    try {
      Position read = Position.parse(text.toString());
      assertThat(Position.parse(read.toString())).isEqualTo(read);
    } catch (NotationException | IllegalPositionException e) {
      assertThat(e.getMessage()).isNotBlank().hasLineCount(1);
    }
  }

  @Test
  void readsShorthandsForTheStart() {
    assertThat(Position.start())
        .hasToString(FRESH + THREE_FRESH + " b 0")
        .isEqualTo(Position.parse(" StartPos "))
        .isEqualTo(Position.parse(FRESH + THREE_FRESH + " B"));
  }

  @Test
  void aSideWithNoLegalTurnLoses() {
    assertThat(Positions.BLOCKED.legalTurns()).isEmpty();
    assertThat(Positions.BLOCKED.outcome().orElseThrow())
        .hasToString("White wins: Black has no legal turn");
    assertThat(new Oracle(Positions.BLOCKED.toString()).winner()).contains('W');
  }

  @Test
  void drawsTheBoardsFromBlacksSeat() {
    assertThat(Position.start().play(Turn.parse("0a1a2:1b1b2")).diagram())
        .containsSubsequence(
            "2 dark",
            "3 light",
            "White's home",
            "0 dark",
            "2 B . . .     2 . B . .",
            "White to move");
  }

  @Property(seed = "8", tries = 100)
  void distinctTurnsReachEachOfTheOraclesPositionsOnce(
      @ForAll(supplier = Positions.Any.class) Position position) {
    Collection<Oracle> reached = new Oracle(position.toString()).turns().values();

    assertThat(position.distinctTurns()).isSorted();
    assertThat(position.distinctTurns().stream().map(turn -> position.play(turn).toString()))
        .containsExactlyInAnyOrderElementsOf(
            reached.stream().map(Oracle::toString).distinct().toList());
    assertThat(position.perft(1)).isEqualTo(reached.size());
  }

  @Test
  void countsTheStart() {
    assertThat(Position.start().distinctTurns()).hasSize(174);
    assertThat(Position.start().perft(2)).isEqualTo(50_508);
    assertThatThrownBy(() -> Position.start().perft(-1)).hasMessageContaining("from 0 to 20");
  }
}
