package io.shobu.bench.match;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import io.shobu.bench.match.play.Conditions;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.EngineSpec;
import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.match.play.PlayedTurn;
import io.shobu.bench.match.play.Protocol;
import io.shobu.bench.match.play.Pace;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** What a match writes, byte for byte. The first release wrote the files in golden/. */
class StoredFormatsTest {
  @TempDir Path folder;

  @Test
  void theFilesOfAMatchAreWrittenAsTheyAlwaysWere() throws Exception {
    List<EngineSpec> engines =
        List.of(
            new EngineSpec("new", List.of("bin/shobu", "--log", "a b"), Protocol.UGI, ImmutableMap.of("Threads", "2", "Hash", "64"), Pace.clock("1.5+0.01"), 100, 2000),
            new EngineSpec("Zo\u00eb", List.of("bot"), Protocol.LINE, Map.of(), Pace.OWN, 0, 11_500));
    Path book = Files.writeString(folder.resolve("book"), "startpos");
    Plan plan = new Plan(new Conditions(engines, 3, 200, 30_000), false, 3, OpeningBook.read(book), Long.MAX_VALUE, Sprt.of(0, 5));

    Plans.play(plan, folder, StoredFormatsTest::result);

    for (String file : List.of("match.json", "summary.json", "games/000001.rssgf")) {
      String golden = Resources.toString(Resources.getResource(getClass(), "golden/" + file), UTF_8);
      assertThat(Files.readString(folder.resolve(file))).as(file).isEqualTo(golden);
    }
  }

  private static PlayedGame result(Fixture fixture) {
    if (fixture.index() > 0) {
      return fixture.index() == 3 ? Plans.drawn(fixture) : Plans.wonBy(0, fixture);
    }
    List<PlayedTurn> turns = List.of(new PlayedTurn("0a1a2:1a1a2", 1500, "cp 35", 7, 9_000_000_000L), new PlayedTurn("2d4d3:3d4d3", 20, "", 0, 0));
    return new PlayedGame(fixture, turns, Side.WHITE, Ending.TIME, "White wins: new was late");
  }
}
