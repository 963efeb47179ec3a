package io.shobu.download;

import static io.shobu.download.Library.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.example.protocol.GameServer;
import com.example.protocol.MctsBot;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.MoreCollectors;
import io.shobu.bench.match.Player;
import io.shobu.bench.match.PlayerResult;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.Tournament;
import io.shobu.bot.Bot;
import io.shobu.record.ShobuModule;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Rival;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the guide to what it says of the examples. */
class ExamplesIT {
  private static final ObjectMapper JSON = new ObjectMapper().registerModule(new ShobuModule());
  private static final Limits QUICK = Limits.nodes(500);

  @TempDir Path folder;

  @Test
  void theGuideShowsTheExamplesAsTheyAre() throws IOException {
    List<MatchResult> blocks =
        Pattern.compile("(?s)```java\n(public final class (\\w+).*?)```")
            .matcher(Files.readString(CHECKOUT.resolve("docs/library.md")))
            .results()
            .toList();

    assertThat(blocks).isNotEmpty();
    for (MatchResult block : blocks) {
      try (Stream<Path> files = Files.walk(CHECKOUT.resolve("examples"))) {
        assertThat(
                files
                    .filter(file -> file.endsWith(block.group(2) + ".java"))
                    .collect(MoreCollectors.onlyElement()))
            .content()
            .endsWith(block.group(1));
      }
    }
  }

  @Test
  void twoEnginesServeAHundredGamesAtOnce() throws Exception {
    ExecutorService players = Executors.newFixedThreadPool(100);
    try (GameServer server = new GameServer(folder, QUICK)) {
      Callable<Game> player =
          () -> {
            UUID id = server.create("Guest");
            server.play(id, "0a1a2:1b1b2");
            server.play(id, game(server, id).position().legalTurns().get(0).toString());
            return game(server, id);
          };
      for (Future<Game> game : players.invokeAll(Collections.nCopies(100, player))) {
        assertThat(game.get().length()).isEqualTo(4);
      }
    } finally {
      players.shutdownNow();
    }
    assertThat(folder.toFile().list()).hasSize(100);
  }

  @Test
  void aGameOutlivesItsServerAndItsRefusals() throws IOException, InterruptedException {
    UUID id;
    try (GameServer first = new GameServer(folder, QUICK)) {
      id = first.create("Guest");
      first.play(id, "0a1a2:1b1b2");
    }
    try (GameServer second = new GameServer(folder, QUICK)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> second.play(id, "0a1a2:1b1b2"))
          .withMessageContaining("illegal");
      assertThat(game(second, id).length()).isEqualTo(2);

      while (second.json(id).contains("unfinished")) {
        second.play(id, game(second, id).position().legalTurns().get(0).toString());
      }
      assertThat(second.json(id))
          .contains("{\"outcome\":\"w\",\"reason\":\"rules\",\"winner\":\"white\"}");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> second.play(id, "0a1a2:1b1b2"))
          .withMessageContaining("over");
    }
  }

  /** Both players are seeded and neither looks at a clock, so the games are always the same. */
  @Test
  void theMctsBotBeatsLevelOne() throws IOException, InterruptedException {
    try (Engine engine = Engine.builder().build()) {
      Bot levelOne =
          (game, limits) ->
              engine.search(game, Limits.rival(Rival.of(1, 1))).bestTurn().orElseThrow();
      try (Tournament match =
          Tournament.builder()
              .add(Player.bot("mcts", new MctsBot()))
              .add(Player.bot("level 1", levelOne))
              .timeControl(TimeControl.nodes(200))
              .pairs(5)
              .open(folder)) {
        PlayerResult mcts = match.play().player("mcts");

        assertThat(mcts.total().wins()).isGreaterThanOrEqualTo(8);
        assertThat(mcts.against("level 1").los()).isGreaterThan(0.95);
      }
    }
  }

  private static Game game(GameServer server, UUID id) throws IOException {
    return JSON.treeToValue(JSON.readTree(server.json(id)).get("game"), Game.class);
  }
}
