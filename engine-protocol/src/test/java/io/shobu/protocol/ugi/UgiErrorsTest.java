package io.shobu.protocol.ugi;

import static io.shobu.protocol.Positions.BLACK_HAS_WON;
import static io.shobu.protocol.Positions.START;
import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.io.LineReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad commands and odd bytes. */
class UgiErrorsTest extends UgiFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "castle; 'castle' is not a command",
        "position; startpos or fen SFEN is missing",
        "position fen; fen SFEN is missing",
        "position fen WWWW/4/4/BBBB b 0; four boards",
        "position startpos 0a1a2:1b1b2; '0a1a2:1b1b2' is not expected",
        "position fen " + START + " 0a1a2:1b1b2; '0a1a2:1b1b2' is not expected before moves",
        "position startpos moves 0a1a2:1b1b2 e2e4 2a4a3:3a4a3; turn 2: 'e2e4' is not a turn",
        "position startpos moves 0a1a2:1b1b2 0b1b2:1a1a2; turn 2: 0b1b2:1a1a2 is illegal",
        "position fen " + BLACK_HAS_WON + " moves 2a4a3:3a4a3; the game is over",
        "go perft two; perft needs a whole number",
        "go perft 21; perft must be at most 20",
        "debug loud; write debug on or debug off",
        "query; is missing",
        "query winner; 'winner' is not p1turn",
        "setoption Hash 5; write setoption name NAME value VALUE",
        "setoption name Colour value red; 'Colour' is not an option",
        "setoption name Hash; the value of Hash is missing",
        "setoption name Hash value; Hash needs a whole number",
        "setoption name Hash value 0; Hash must be from 1 to",
        "setoption name Threads value 99999999999999999999; Threads must be from 1 to",
        "setoption name Ponder value maybe; Ponder must be true or false, not 'maybe'"
      })
  void aBadCommandGetsOneLineAndChangesNothing(String command, String cause) {
    assertThat(repliesTo("position fen " + WIN_IN_ONE, command))
        .singleElement()
        .asString()
        .startsWith(ERROR)
        .contains(cause);
    assertThat(sfen()).isEqualTo(WIN_IN_ONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "go depth; the number of depth is missing",
        "go movetime 1.5 depth x; movetime needs a whole number, not '1.5'",
        "go p2time 100; Black is to move, but its clock is missing",
        "go searchmoves depth 1; searchmoves needs at least one turn",
        "go searchmoves 0a1a2:1b1b2; 0a1a2:1b1b2 is illegal: there is no stone on 0a1",
        "go searchmoves 0a1a2; '0a1a2' is not a turn"
      })
  void aRefusedGoGetsTheErrorAndThenALegalTurn(String command, String cause) {
    List<String> lines = search("position fen " + WIN_IN_ONE, command);

    assertThat(lines).hasSize(2).first().asString().startsWith(ERROR + "go: ").contains(cause);
    assertLegal(lines.get(1), WIN_IN_ONE);
    assertThat(sfen()).isEqualTo(WIN_IN_ONE);
  }

  @Test
  void aRefusedGoKeepsToItsTurnsAndItsPlaceAmongOtherSearches() {
    client.send(
        "go infinite searchmoves 0a1a2:1b1b2",
        "go depth x searchmoves 0d1d3:3d1d3",
        "position fen " + BLACK_HAS_WON,
        "go depth x");

    assertThat(bestmoves(client.hangUp()))
        .containsExactly("bestmove 0a1a2:1b1b2", "bestmove 0d1d3:3d1d3", "bestmove none");
  }

  @ParameterizedTest
  @CsvSource({"ponder, ponderhit", "ponder, stop", "infinite, stop"})
  void aRefusedGoHoldsItsTurnLikeAnyOther(String hold, String release) {
    assertThat(repliesTo("go movetime x " + hold)).singleElement().asString().startsWith(ERROR);
    assertThat(repliesTo()).isEmpty();
    assertLegal(search(release).get(0), START);
  }

  @Test
  void aGoThatIsTooLongStillGetsATurn() {
    List<String> lines = search("go depth" + " ".repeat(LineReader.MAX_BYTES) + "1");

    assertThat(lines).hasSize(2).first().asString().endsWith("longer than 1 MiB");
    assertLegal(lines.get(1), START);
  }

  @Test
  void readsAScriptWithABomCrlfBlankLinesAndNoLastLineFeed() {
    client.write("\uFEFFisready\r\n\r\n \t\r\nquery p1turn\r\nquery result".getBytes(UTF_8));

    assertThat(client.hangUp()).containsExactly("readyok", "response true", "response none");
  }

  @Test
  void namesTheEncodingWhenBytesAreNotUtf8() {
    client.write(new byte[] {(byte) 0xC3, (byte) 0xFF, 0x1B, 'x', '\n'});
    client.write("ugi\n".getBytes(UTF_16LE));

    assertThat(repliesTo(""))
        .hasSize(3)
        .allMatch(line -> line.startsWith(ERROR) && line.endsWith("the input must be UTF-8"))
        .noneMatch(line -> line.chars().anyMatch(Character::isISOControl));
  }

  @Test
  void refusesAnEndlessLineBeforeItEndsAndOnlyOnce() {
    byte[] stretch = "position ".repeat(LineReader.MAX_BYTES / 3).getBytes(UTF_8);
    client.write(stretch);

    assertThat(client.next()).startsWith(ERROR).endsWith("longer than 1 MiB").hasSizeLessThan(200);
    client.write(stretch);
    assertThat(repliesTo("quit", "query p1turn")).containsExactly("response true");
  }

  @Test
  void helpNamesTheCommands() {
    assertThat(String.join("\n", repliesTo("help")))
        .contains("position", "go", "setoption", "quit");
  }
}
