package io.shobu.protocol.ugi;

import static io.shobu.protocol.Positions.BLACK_HAS_WON;
import static io.shobu.protocol.Positions.BLACK_IS_STUCK;
import static io.shobu.protocol.Positions.START;
import static io.shobu.protocol.Positions.WIDEST;
import static io.shobu.protocol.Positions.WINNING_TURN;
import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Positions, and questions about them. */
class UgiGameTest extends UgiFixture {
  /** Four turns that lead back to the start. */
  private static final String SHUFFLE = " 0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a4:3a3a4";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "position startpos moves 0a1a2:1b1b2",
        "position fen " + START + " moves 0a1a2:1b1b2",
        "position fen startpos moves 0a1a2:1b1b2",
        "position " + START + " moves 0a1a2:1b1b2",
        " POSITION\tSFEN wwww/4/4/bbbb|wwww/4/4/bbbb|wwww/4/4/bbbb|wwww/4/4/bbbb  B"
            + " Moves 0A1A2:1B1B2 "
      })
  void readsAPositionHoweverItIsTyped(String command) {
    assertThat(repliesTo(command, "query p1turn")).containsExactly("response false");
    assertThat(sfen()).isEqualTo(Position.start().play(Turn.parse("0a1a2:1b1b2")).toString());
  }

  @Test
  void aNewGameBeginsAtTheStart() {
    client.send("position fen " + WIN_IN_ONE, "uginewgame");

    assertThat(sfen()).isEqualTo(START);
    assertThat(status("position startpos moves")).isEqualTo("true false none");
  }

  @Test
  void knowsAFinishedGame() {
    assertThat(status("position fen " + WIN_IN_ONE + " moves " + WINNING_TURN))
        .isEqualTo("false true p1win");
    assertThat(status("position fen " + BLACK_IS_STUCK)).isEqualTo("true true p2win");
    assertThat(search("go depth 3"))
        .containsExactly("info string White wins: Black has no legal turn", "bestmove none");
    assertThat(client.ask("bestmove", "position fen " + BLACK_HAS_WON, "go movetime 5"))
        .isEqualTo("bestmove none");
  }

  @Test
  void drawsByRepetitionAndStillPlaysOn() {
    assertThat(status("position startpos moves" + SHUFFLE)).isEqualTo("true false none");
    assertThat(status("position startpos moves" + SHUFFLE + SHUFFLE)).isEqualTo("true true draw");
    assertThat(repliesTo("d")).contains("Draw by repetition");
    assertLegal(client.ask("bestmove", "go depth 2"), START);
    assertThat(status("setoption name Repetitions value 0")).isEqualTo("true false none");
    assertThat(status("setoption name MaxTurns value 8")).isEqualTo("true true draw");
  }

  @Test
  void followsAGameOfTenThousandTurns() {
    client.send("position startpos moves" + SHUFFLE.repeat(2500));

    assertThat(sfen()).endsWith(" b 10000");
    assertLegal(client.ask("bestmove", "go depth 2"), START);
    client.send("setoption name Repetitions value 0", "setoption name MaxTurns value 0");
    assertLegal(client.ask("bestmove", "go depth 2"), START);
  }

  @Test
  void listsAndSearchesTheWidestPosition() {
    assertThat(repliesTo("position fen " + WIDEST, "moves")).hasSize(344).isSorted();
    assertLegal(client.ask("bestmove", "go depth 3"), WIDEST);
  }

  @Test
  void searchesWithTheCounterAtItsLimit() {
    String full = START.replace(" b 0", " b " + Integer.MAX_VALUE);

    List<String> lines = search("position fen " + full, "go depth 2");

    assertThat(lines).noneMatch(line -> line.startsWith(ERROR));
    assertLegal(lines.get(lines.size() - 1), START);
  }

  /** The answers to p1turn, gameover and result after a command. */
  private String status(String command) {
    return String.join(" ", repliesTo(command, "query p1turn", "query gameover", "query result"))
        .replace("response ", "");
  }
}
