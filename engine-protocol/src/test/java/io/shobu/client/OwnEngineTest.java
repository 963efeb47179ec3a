package io.shobu.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.cli.Main;
import io.shobu.rules.Game;
import io.shobu.search.Limits;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The client against this project's own engine, in each protocol. */
@Tag("slow")
class OwnEngineTest {
  @ParameterizedTest
  @EnumSource(Protocol.class)
  void getsALegalTurnForEachSide(Protocol protocol) throws Exception {
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());

    Game game = Game.start();

    try (EngineClient client = EngineClient.builder(command).protocol(protocol).start()) {
      for (int turn = 0; turn < 2; turn++) {
        EngineAnalysis found = client.search(game, Limits.depth(2));
        assertThat(found.score().isPresent()).isEqualTo(protocol == Protocol.UGI);
        game = game.play(found.bestTurn().orElseThrow());
      }
      assertThat(client.option("Hash").isPresent()).isEqualTo(protocol == Protocol.UGI);
    }
  }
}
