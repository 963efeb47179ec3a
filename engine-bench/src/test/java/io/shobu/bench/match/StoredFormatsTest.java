package io.shobu.bench.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.stats.Sprt;
import io.shobu.client.Protocol;
import io.shobu.rules.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a match writes, byte for byte. The first release wrote the files in golden/. */
class StoredFormatsTest {
  private static final TimeControl CLOCK = TimeControl.clock("1.5+0.01");

  @TempDir Path folder;

  @Test
  void theFilesOfAMatchAreWrittenAsTheyAlwaysWere() throws Exception {
    List<EngineConfig> engines =
        List.of(
            Player.process("new", List.of("bin/shobu", "--log", "a b"))
                .option("Threads", "2")
                .option("Hash", "64")
                .resolve(CLOCK, 100, null),
            Player.process("Zo\u00eb", List.of("bot"))
                .protocol(Protocol.LINE)
                .resolve(CLOCK, 0, null));
    Path book = Files.writeString(folder.resolve("book"), "startpos");
    MatchConfig config =
        new MatchConfig(
            new GameSettings(engines, 3, 200, Adjudication.NONE, 30_000, Set.of()),
            false,
            3,
            OpeningSuite.read(book),
            Long.MAX_VALUE,
            Sprt.of(0, 5),
            null,
            RunConfig.USUAL);

    Matches.play(config, folder, StoredFormatsTest::result);

    for (String file : List.of("match.json", "summary.json", "games/000001.rssgf")) {
      String golden =
          Resources.toString(Resources.getResource(getClass(), "golden/" + file), UTF_8);
      assertThat(withoutIntervals(Files.readString(folder.resolve(file))))
          .as(file)
          .isEqualTo(withoutIntervals(golden));
    }
    assertThat(folder.resolve("summary.json"))
        .content()
        .containsIgnoringWhitespaces("\"value\": 190.8485, \"lower\": -220.5");
  }

  /** The first release was too sure of three pairs, so only the form of those figures is held. */
  private static String withoutIntervals(String json) {
    return json.replaceAll("(\"(lower|upper|los)\": )-?[0-9.]+", "$1");
  }

  private static PlayedGame result(Pairing pairing) {
    if (pairing.index() > 0) {
      return pairing.index() == 3 ? Matches.drawn(pairing) : Matches.wonBy(0, pairing);
    }
    List<PlayedTurn> turns =
        List.of(
            new PlayedTurn("0a1a2:1a1a2", 1500, "cp 35", 7, 9_000_000_000L),
            new PlayedTurn("2d4d3:3d4d3", 20, "", 0, 0));
    return new PlayedGame(pairing, turns, Side.WHITE, Termination.TIME, "White wins: new was late");
  }
}
