package io.shobu.protocol.ugi;

import static io.shobu.protocol.Positions.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.shobu.rules.Position;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Rival;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The greeting and the options. */
class UgiOptionsTest extends UgiFixture {
  @Test
  void greetsInTheClientsSpelling() {
    assertThat(repliesTo("ugi"))
        .startsWith("id name Test")
        .contains("option name Hash type spin default 16 min 1 max 16000")
        .anyMatch(line -> line.matches("info string kernel (portable|vector.*)"))
        .endsWith("ugiok");
    assertThat(repliesTo("uci", "ucinewgame")).endsWith("uciok");
  }

  @Test
  void acceptsEveryDefaultThatItDeclares() {
    Matcher option =
        Pattern.compile("option name (\\S+) type \\S+ default (\\S+)")
            .matcher(String.join("\n", repliesTo("ugi")));

    assertThat(option.results().map(found -> found.group(1) + " value " + found.group(2)))
        .hasSizeGreaterThanOrEqualTo(10)
        .allSatisfy(setting -> assertThat(repliesTo("setoption name " + setting)).isEmpty());
  }

  @Test
  void takesNamesInAnyCaseAndUcisSpellings() {
    assertThat(
            repliesTo(
                "setoption name hash value 2",
                "SETOPTION NAME Move Overhead VALUE 30",
                "setoption name UCI_ShowWDL value TRUE"))
        .isEmpty();
  }

  @Test
  void aNewGameKeepsTheOptions() {
    List<String> lines = search("setoption name MultiPV value 3", "uginewgame", "go depth 1");

    assertThat(lines).anyMatch(line -> line.contains(" multipv 3 "));
    assertThat(lines).noneMatch(line -> line.contains(" multipv 4 "));
  }

  @Test
  void aNewGameForgetsEarlierSearches() {
    String first = lastInfo(search("go depth 4"));
    String again = lastInfo(search("uginewgame", "go depth 4"));

    assertThat(number(again, "nodes", 0)).isEqualTo(number(first, "nodes", 0));
  }

  @Test
  void anOptionSetDuringASearchHoldsFromTheNext() {
    client.ask("info depth", "go infinite");

    List<String> during =
        repliesTo(
            "setoption name Hash value 2",
            "setoption name Threads value 2",
            "setoption name MultiPV value 2",
            "setoption name MaxTurns value 50",
            "stop");

    assertThat(during).noneMatch(line -> line.startsWith(ERROR) || line.contains(" multipv 2 "));
    assertLegal(Iterables.getOnlyElement(bestmoves(during)), START);
    assertThat(search("go depth 2")).anyMatch(line -> line.contains(" multipv 2 "));
  }

  @Test
  void aHashTooBigForTheHeapSaysHowToRaiseItAndKeepsTheOldTable() {
    assumeTrue((Runtime.getRuntime().maxMemory() >> 20) < Engine.MAX_HASH_MEGABYTES);
    long fromNothing = number(lastInfo(search("go depth 4")), "nodes", 0);

    assertThat(repliesTo("setoption name Hash value " + Engine.MAX_HASH_MEGABYTES))
        .singleElement()
        .asString()
        .startsWith(ERROR)
        .contains("Hash", "-Xmx", "SHOBU_JAVA_OPTS");
    assertThat(number(lastInfo(search("go depth 4")), "nodes", 0)).isLessThan(fromNothing);
  }

  @Test
  void namesTheExpectedReplyOnlyWhenPonderIsOn() {
    assertThat(client.ask("bestmove", "go depth 3")).matches("bestmove \\S+");
    assertThat(
            client.ask("bestmove", "setoption name Ponder value true", "uginewgame", "go depth 3"))
        .matches("bestmove \\S+ ponder \\S+");
  }

  @Test
  void chancesAddUpToAThousand() {
    String info = lastInfo(search("setoption name UGI_ShowWDL value true", "go depth 2"));

    assertThat(number(info, "wdl", 0) + number(info, "wdl", 1) + number(info, "wdl", 2))
        .isEqualTo(1000);
  }

  @Test
  void aLevelLimitsTheDepthAndItsSeedVariesThePlay() {
    client.send("setoption name Level value 2");
    Set<String> turns = new HashSet<>();
    for (int seed = 0; seed < 6; seed++) {
      List<String> lines = search("setoption name Seed value " + seed, "uginewgame", "go");
      assertThat(number(lastInfo(lines), "depth", 0)).isLessThanOrEqualTo(2);
      turns.add(Iterables.getLast(lines));
    }

    assertThat(turns).hasSizeGreaterThan(1);
  }

  @Test
  void aRatingHoldsOnlyWhileStrengthIsLimited() {
    client.send("setoption name UCI_Elo value 900");
    client.send("setoption name Seed value 5");
    assertThat(number(lastInfo(search("go nodes 3000")), "nodes", 0)).isEqualTo(3000);

    List<String> lines = search("setoption name UCI_LimitStrength value true", "uginewgame", "go");

    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      Analysis rivals = engine.search(Position.start(), Limits.rival(Rival.ofElo(900, 5)));
      assertThat(Iterables.getLast(lines)).isEqualTo("bestmove " + rivals.bestTurn().orElseThrow());
    }
  }

  @Test
  void loadsANetworkFromAPathWithSpacesAndKeepsItWhenTheNextIsBad(@TempDir Path folder)
      throws IOException {
    Path good = folder.resolve("my  value.net");
    try (InputStream bundled =
        Engine.class.getResourceAsStream("/io/shobu/internal/eval/shobu.net")) {
      Files.copy(bundled, good);
    }
    Path bad = Files.writeString(folder.resolve("notes.txt"), "not a network");

    for (Object value : List.of(good, "\"" + good + "\"", "", "<bundled>", "<empty>")) {
      assertThat(repliesTo("setoption name EvalFile value " + value)).isEmpty();
    }
    for (Object value : List.of(bad, folder, folder.resolve("missing"), "a\0b")) {
      assertThat(repliesTo("setoption name EvalFile value " + value))
          .singleElement()
          .asString()
          .startsWith(ERROR + "setoption: EvalFile stays as it was: ")
          .doesNotContain("\0");
    }
    assertLegal(client.ask("bestmove", "go depth 1"), START);
  }

  private static String lastInfo(List<String> search) {
    return search.get(search.size() - 2);
  }

  private static long number(String info, String field, int index) {
    List<String> words = Splitter.on(' ').splitToList(info);
    assertThat(words).contains(field);
    return Long.parseLong(words.get(words.indexOf(field) + 1 + index));
  }
}
