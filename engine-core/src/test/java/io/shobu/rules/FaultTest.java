package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.shobu.BadInputException;
import io.shobu.Explanation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
  private static final String BOARD = "WWWW/4/4/BBBB";

  /** In each game, "~" stands for three boards as they are at the start. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          startpos moves 2a1a2:1a1a2; not_home_board; side=Black, turn=2a1a2:1a1a2, number=1
          startpos moves 0a2a3:1a1a2; no_stone; square=0a2
          startpos moves 0a4a3:1a4a3; opponents_stone; square=0a4, side=Black
          startpos moves 0a1b1:1a1b1; passive_blocked; square=0b1
          startpos moves 0a1a2:0b1b2; same_board; passive=0a1a2
          startpos moves 0a1a2:2b1b2; same_colour; passive=0a1a2, aggressive=2b1b2
          startpos moves 0a1a2:1b1b3; slides_differ; passive=0a1a2, aggressive=1b1b3
          WWWW/4/4/B3|~ b moves 0a1b1:1a1b1; shoves_own_stone; side=Black, square=1b1
          ~|W3/W3/4/B3 b moves 0a1a3:3a1a3; shoves_two_stones; square=3a3, blocker=3a4
          startpos moves 0a1a4:1a1a4; not_straight; from=0a1, to=0a4, within=0a1a4:1a1a4, number=1
          WWWW/4/4/4|~ b moves 1a1a2:2a1a2; game_over; outcome=White wins
          WWWW/4/4/BBBB|~ b 2147483647 moves 0a1a2:1a1a2; counter_full; turn=0a1a2:1a1a2
          WWWW/4/B3/BBBB|~ b; too_many_stones; side=Black, count=5, board=0
          4/4/4/4|~ b; both_have_lost; {}
          startpos moves 0a1a2:1a1a2 $1{text}; not_a_turn; text=$1{text}, number=2
          ~ b; board_count; count=3
          4/4|~ b; rank_count; board=0, text=4/4, count=2
          WWW/4/4/BBBB|~ b; square_count; rank=4, board=0, text=WWW, count=3
          WWWX/4/4/BBBB|~ b; bad_symbol; rank=4, board=0, text=WWWX
          WWWW/4/4/BBBB|~; side_missing; {}
          WWWW/4/4/BBBB|~ x; bad_side; text=x
          WWWW/4/4/BBBB|~ b -1; bad_counter; text=-1
          moves; position_missing; {}
          startpos 0a1a2:1a1a2; moves_missing; text=0a1a2:1a1a2
          """)
  void aRefusedGameHasItsCodeAndValues(String game, String code, String values) {
    BadInputException refusal =
        refusalOf(() -> Game.parse(game.replace("~", String.join("|", BOARD, BOARD, BOARD))));
    Explanation why = refusal.explanation().orElseThrow();

    assertThat(why.code()).isEqualTo(code);
    assertThat(why.values().toString()).contains(values);
    assertThat(refusal.getMessage()).endsWith(why.toString());
  }

  @Test
  void theOtherRefusalsHaveTheirKindsToo() {
    Square corner = Square.parse("0a1");
    Map<Fault, Runnable> cases =
        Map.of(
            Fault.LEAVES_BOARD, () -> Slide.of(corner, Square.parse("1a2")),
            Fault.SHARED_SQUARE, () -> Position.of(1, 1, Side.BLACK, 0),
            Fault.NEGATIVE_COUNTER, () -> Position.of(1, 0x1000100010002L, Side.BLACK, -1),
            Fault.NOT_A_SLIDE, () -> Slide.parse("0a1"),
            Fault.NOT_A_SQUARE, () -> Square.parse("0a"),
            Fault.POSITION_TOO_LONG, () -> Position.parse("4".repeat(5000)),
            Fault.TEXT_AFTER_POSITION, () -> Position.parse(Position.start() + " more"));

    cases.forEach(
        (fault, action) ->
            assertThat(refusalOf(action).explanation().map(Explanation::kind)).contains(fault));
  }

  @Test
  void valuesAreTheLibrarysOwnTypes() {
    Explanation why = Position.start().explainIllegal(Turn.parse("0a2a3:1a1a2")).orElseThrow();

    assertThat(why.kind()).isEqualTo(Fault.NO_STONE);
    assertThat(why.values()).isEqualTo(Map.of("square", Square.parse("0a2")));
    assertThat(why).hasToString("there is no stone on 0a2");
  }

  @Test
  void aUsersTextIsShortAndPrintable() {
    Explanation why =
        refusalOf(() -> Turn.parse("\033" + "x".repeat(9000))).explanation().orElseThrow();

    assertThat(why.values().get("text").toString()).startsWith("?x").hasSize(80);
  }

  @Test
  void aWrapperKeepsTheExplanationOfItsCause() {
    BadInputException cause = refusalOf(() -> Turn.parse("x"));

    assertThat(new BadInputException("line 3", cause).explanation())
        .isPresent()
        .isEqualTo(cause.explanation());
    assertThat(new BadInputException("no such file").explanation()).isEmpty();
  }

  private static BadInputException refusalOf(Runnable action) {
    return catchThrowableOfType(BadInputException.class, action::run);
  }
}
