package io.shobu.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.cli.Main;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.SearchEngine;
import io.shobu.search.SearchInfo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The client against this project's own engine, in each protocol. */
@Tag("slow")
class OwnEngineTest {
  private static final List<String> COMMAND =
      List.of(
          Path.of(System.getProperty("java.home"), "bin", "java").toString(),
          "-XX:TieredStopAtLevel=1",
          "-cp",
          System.getProperty("java.class.path"),
          Main.class.getName());

  @ParameterizedTest
  @EnumSource(Protocol.class)
  void getsALegalTurnForEachSide(Protocol protocol) throws Exception {
    Game game = Game.start();

    try (EngineClient client = EngineClient.builder(COMMAND).protocol(protocol).start()) {
      for (int turn = 0; turn < 2; turn++) {
        EngineAnalysis found = client.search(game, Limits.depth(2));
        assertThat(found.score().isPresent()).isEqualTo(protocol == Protocol.UGI);
        game = game.play(found.bestTurn().orElseThrow());
      }
      assertThat(client.option("Hash").isPresent()).isEqualTo(protocol == Protocol.UGI);
    }
  }

  @Test
  void aProgramCanSwapTheEngineForItsClient() throws Exception {
    assertThat(analyse(EngineClient.start(COMMAND))).isEqualTo(analyse(Engine.builder().build()));
  }

  private static List<Object> analyse(SearchEngine engine) throws Exception {
    try (engine) {
      engine.newGame();
      SearchInfo found = engine.search(Game.parse("startpos moves 0a1a2:1b1b2"), Limits.depth(3));
      return List.of(found.bestTurn().orElseThrow(), found.lines(), found.depth(), found.nodes());
    }
  }
}
