package io.shobu.protocol.line;

import static io.shobu.protocol.Positions.BLACK_IS_STUCK;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.session.TurnChooser;
import io.shobu.rules.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineSessionTest {
  private static final String BOARDS = " wwww________bbbb".repeat(4);

  @Test
  void answersEachPositionForItsSideAndIgnoresTheWinnersNumber() {
    assertThat(pipe("0\nb" + BOARDS + "\n\n1\r\nw" + BOARDS + "\r\n1\n"))
        .containsExactly("Ub12h12", "2Db0f0");
  }

  @Test
  void saysNoneWhereThereIsNoTurn() {
    assertThat(pipe("0\n" + LineNotation.format(Position.parse(BLACK_IS_STUCK)) + "\n"))
        .containsExactly("none");
  }

  @Test
  void answersABadPositionWithOneLineAndGoesOn() {
    String endless = "b".repeat(LineReader.MAX_BYTES + 1);

    assertThat(pipe("0\nb wwww\n0\n" + endless + "\n0\nb" + BOARDS + "\n"))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("error: 'b wwww' is not a position"),
            line -> assertThat(line).isEqualTo("error: the line is longer than 1 MiB"),
            line -> assertThat(line).isEqualTo("Ub12h12"));
  }

  private static List<String> pipe(String input) {
    return Client.pipe(input, (in, out) -> LineSession.run(in, out, TurnChooser.firstLegal()));
  }
}
