package io.shobu.protocol.usp;

import static io.shobu.protocol.Positions.BLACK_HAS_WON;
import static io.shobu.protocol.Positions.BLACK_IS_STUCK;
import static io.shobu.protocol.Positions.START;
import static io.shobu.protocol.Positions.WIDEST;
import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.shobu.protocol.Client;
import io.shobu.protocol.RandomGames;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.session.TurnChooser;
import io.shobu.rules.Game;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UspSessionTest {
  private static final String OTHER_BOARDS = "|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB";

  @Test
  void framingAndHelloComeBeforeTheHandshakeAndTheHandshakeBeforeTheRest() {
    assertThat(pipe("go\nnonsense\n go\nhello\nhello 01\nready\nhello 1\nhello 2\nready\n"))
        .containsExactly(
            "error handshake",
            "error handshake",
            "error syntax",
            "error version",
            "error version",
            "error handshake",
            "ok usp 1",
            "error version",
            "ok ready");
  }

  @Test
  void quitNeedsNoHandshakeAndEndsTheSession() {
    assertThat(pipe("quit\r\nhello 1\n")).containsExactly("ok bye");
  }

  @Test
  void aLastLineWithNoLineFeedIsNotExecuted() {
    assertThat(pipe("hello 1")).isEmpty();
    assertThat(pipe("x".repeat(2 * LineReader.MAX_BYTES))).isEmpty();
  }

  @Test
  void aRequestMayHave4096Bytes() {
    String longest = "y".repeat(4096);

    assertThat(pipe(longest + "\r\n" + longest + "y\n" + longest.repeat(600) + "\nhello 1\n"))
        .containsExactly("error handshake", "error syntax", "error syntax", "ok usp 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "GO",
        "go ",
        "go 5",
        "go\r\r",
        "new\tgame",
        "quit now",
        "position  startpos",
        "stop",
        "\uFEFFnew",
        "new\u007f",
        "play",
        "play 0C3A1:1C3A1",
        "play 4c3a1:1c3a1",
        "play 0c3a1"
      })
  void refusesBadSyntax(String request) {
    assertRefused(request, "error syntax");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "position",
        "position STARTPOS",
        "position fen " + START,
        "position " + START + " moves 0a1a2:1b1b2",
        "position WWWW/4/4/BBBB" + OTHER_BOARDS + " b",
        "position WWWW/4/4/BBBB" + OTHER_BOARDS + " b 07",
        "position WWWW/4/4/BBBB" + OTHER_BOARDS + " B 0",
        "position wwww/4/4/bbbb" + OTHER_BOARDS + " b 0",
        "position WWWW/13/4/BBBB" + OTHER_BOARDS + " b 0",
        "position WWWW/W3/4/BBBB" + OTHER_BOARDS + " b 0"
      })
  void refusesAllButCanonicalSfen(String request) {
    assertRefused(request, "error sfen");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0c3c3:1c3c3", "0c1b3:1c1b3", "0c3c2:1c3b3", "2a4a3:3d2d1"})
  void aWellWrittenTurnThatBreaksARuleIsIllegal(String turn) {
    assertRefused("play " + turn, "error illegal");
  }

  @Test
  void goAndASecondHelloLeaveThePositionButNewResetsIt() {
    assertThat(after(WIN_IN_ONE, "go", "hello 1", "state", "new", "state"))
        .endsWith("ok usp 1", "state " + WIN_IN_ONE, "ok new", "state " + START);
  }

  @Test
  void aFinishedGameHasAResultAndNoTurns() {
    assertThat(after(BLACK_HAS_WON, "result", "legal", "go", "play 2a4a3:3a4a3"))
        .containsExactly("result b", "legal", "bestmove none", "error illegal");
    assertThat(after(BLACK_IS_STUCK, "result")).containsExactly("result w");
  }

  @Test
  void aFullCounterStopsPlayWithNoResult() {
    assertThat(
            after(START.replace(" 0", " 2147483647"), "result", "legal", "go", "play 0a1a2:1b1b2"))
        .containsExactly("result ongoing", "legal", "bestmove none", "error illegal");
  }

  @Test
  void listsAllTurnsOnOneLineInOrder() {
    List<String> words = Splitter.on(' ').splitToList(after(WIDEST, "legal").get(0));

    assertThat(words).startsWith("legal");
    assertThat(words.subList(1, words.size())).hasSize(344).isSorted();
  }

  @Property(seed = "41", tries = 30)
  void replaysAnyGame(@ForAll long seed) {
    Game game = RandomGames.play(seed, 60);
    StringBuilder requests = new StringBuilder();
    game.turns().forEach(turn -> requests.append("play ").append(turn).append('\n'));

    assertThat(after("startpos", requests + "state"))
        .containsOnly("ok play", "state " + game.position())
        .hasSize(game.length() + 1);
  }

  private static void assertRefused(String request, String error) {
    assertThat(after(WIN_IN_ONE, request, "state")).containsExactly(error, "state " + WIN_IN_ONE);
  }

  private static List<String> after(String position, String... requests) {
    List<String> responses =
        pipe("hello 1\nposition " + position + "\n" + String.join("\n", requests) + "\n");
    assertThat(responses).startsWith("ok usp 1", "ok position");
    return responses.subList(2, responses.size());
  }

  private static List<String> pipe(String input) {
    return Client.pipe(input, (in, out) -> UspSession.run(in, out, TurnChooser.firstLegal()));
  }
}
