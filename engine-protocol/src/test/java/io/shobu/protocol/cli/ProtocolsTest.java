package io.shobu.protocol.cli;

import static io.shobu.protocol.Positions.WIN_IN_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.protocol.detect.ProtocolDetector;
import io.shobu.protocol.line.LineNotation;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProtocolsTest {
  @Test
  void helloPicksUsp() {
    assertThat(pipe("hello 1\nready\nnew\nposition " + WIN_IN_ONE + "\ngo\nugi\n"))
        .hasSize(6)
        .startsWith("ok usp 1", "ok ready", "ok new", "ok position")
        .containsAnyOf("bestmove 1c3b4:0c3b4", "bestmove 0c3a1:1c3a1")
        .endsWith("error syntax");
  }

  @Test
  void aPlayersNumberPicksTheLineDialect() {
    Position position = Position.parse(WIN_IN_ONE);

    List<String> lines = pipe("\uFEFF\r\n0\r\n" + LineNotation.format(position) + "\r\n");

    assertThat(lines).hasSize(1);
    assertThat(position.play(LineNotation.parseTurn(lines.get(0), Side.BLACK)).outcome())
        .isPresent();
  }

  @Test
  void anythingElsePicksUgi() {
    assertThat(pipe("\nisready\n")).containsExactly("readyok");
    assertThat(pipe("2\n")).singleElement().asString().startsWith("info string error: '2'");
    assertThat(pipe("")).isEmpty();
  }

  /** The pace is so slow that only a search which has found a win ends. */
  private static List<String> pipe(String input) {
    try (EngineBackend engine = Client.quickEngine()) {
      return Client.pipe(
          input,
          (in, out) -> ProtocolDetector.serve(in, out, engine, "Shobu Engine", Duration.ofDays(1)));
    }
  }
}
