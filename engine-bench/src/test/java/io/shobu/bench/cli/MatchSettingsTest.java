package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code match} has in common with fastchess. */
@DisabledOnOs(OS.WINDOWS)
class MatchSettingsTest {
  @TempDir Path folder;
  private FakeMatch match;

  @BeforeEach
  void prepare() throws IOException {
    match = new FakeMatch(folder).with("--pairs", "1");
  }

  @AfterEach
  void noProcessIsLeft() throws IOException {
    match.assertNoProcessIsLeft();
  }

  private List<String> searchesOf(String name) throws IOException {
    return match.heardBy(name).stream()
        .filter(line -> line.matches("go.*|stop|ponderhit"))
        .toList();
  }

  @Test
  void aRepeatingClockSendsTheTurnsToGo() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "").run("--tc", "2/10:00+0.5");

    assertThat(searchesOf("a").subList(0, 3))
        .satisfiesExactly(
            go ->
                assertThat(go)
                    .isEqualTo("go p1time 600000 p2time 600000 p1inc 500 p2inc 500 movestogo 2"),
            go -> assertThat(go).endsWith("movestogo 1"),
            go -> assertThat(go).matches("go p1time 1\\d{6} .* movestogo 2"));
  }

  @Test
  void aClockGoesWithADepthOrNodes() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "none,tc=inf,nodes=7");

    match.run("--tc", "0s+600s", "--depth", "2", "--max-turns", "3");

    assertThat(searchesOf("a").get(0))
        .isEqualTo("go p1time 600000 p2time 600000 p1inc 600000 p2inc 600000 depth 2");
    assertThat(searchesOf("a").get(1)).matches("go p1time 1\\d{6} .* depth 2");
    assertThat(searchesOf("b")).containsOnly("go nodes 7");
  }

  @Test
  void enginesWithoutNamesAreNumbered() throws IOException {
    String spec = "cmd=sh '%s' '%s' ugi".formatted(folder.resolve("fake engine.sh"), folder);
    match.with("--engine", spec, "--engine", spec).engine("sh-2", "ugi", "");

    match.run("--depth", "1", "--max-turns", "1");

    assertThat(match.summary().get("engines"))
        .map(engine -> engine.get("name").asText())
        .containsExactly("sh", "sh-3", "sh-2");
  }

  @Test
  void anEngineCanHaveAFolderAndAProcessForEachGame() throws IOException {
    Path home = Files.createDirectory(folder.resolve("its home"));

    match
        .engine("a", "ugi", "none,dir=" + home + ",restart=on")
        .engine("b", "ugi", "")
        .run("--depth", "1", "--details");

    assertThat(match.workingFolderOf("a")).isEqualTo(home.toRealPath());
    assertThat(match.processesOf("a")).hasSize(2);
    assertThat(match.heardBy("a")).filteredOn("quit"::equals).hasSize(2);
    assertThat(match.processesOf("b")).hasSize(1);
    assertThat(match.out().resolve("report.html"))
        .content()
        .contains("its home", "restarted for each game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          guess-right | go depth 1,go ponder depth 1,ponderhit,go ponder depth 1
          guess-wrong | go depth 1,go ponder depth 1,stop,go depth 1
          """)
  void anEnginePondersOnTheReplyThatItNames(String guess, String searches) throws IOException {
    match.engine("a", "ugi", guess + ",ponder=true").engine("b", "ugi", guess).run("--depth", "1");

    assertThat(match.heardBy("a")).contains("setoption name Ponder value true");
    assertThat(String.join(",", searchesOf("a"))).startsWith(searches);
    assertThat(searchesOf("b")).containsOnly("go depth 1");
    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(2);
    assertThat(match.processesOf("a")).hasSize(1);
  }

  @Test
  void anEngineThatBreaksOffItsPonderingIsAskedAgain() throws IOException {
    match.engine("a", "ugi", "break-off,ponder=true").engine("b", "ugi", "").run("--depth", "1");

    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(2);
  }

  @Test
  void theTimeToStopAfterAPonderMissIsCharged() throws IOException {
    match.engine("a", "ugi", "guess-wrong-and-linger,ponder=true").engine("b", "ugi", "");

    match.run("--tc", "600", "--max-turns", "3");

    assertThat(match.game(1).extension("io.shobu.match").orElseThrow().at("/micros/2").asLong())
        .isGreaterThanOrEqualTo(100_000);
    List<String> searches = searchesOf("a");
    String again = searches.get(searches.indexOf("stop") + 1);
    assertThat(Long.parseLong(again.split(" ", -1)[2])).as(again).isLessThanOrEqualTo(599_900);
  }

  @ParameterizedTest
  @CsvSource({"none", "cheat"})
  void aLineBotGetsTheEndOfItsInputAfterEachGame(String fault) throws IOException {
    match.engine("a", "line", fault).engine("b", "ugi", "").run("--depth", "1");

    assertThat(match.heardBy("a"))
        .filteredOn("end-of-input"::equals)
        .as("a trial, then one for each game")
        .hasSize(1 + 2);
  }

  @Test
  void breakingOffAfterThePonderHitGainsNoTime() throws IOException {
    match.engine("a", "ugi", "break-off-late,ponder=true").engine("b", "ugi", "");

    match.run("--depth", "1");

    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(2);
    assertThat(match.summary().at("/engines/0/longestTurnMs").asDouble())
        .isGreaterThanOrEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          confident | hopeless  | --resign=movecount=2,score=500          | adjudicated_win  | 4 | 2
          hopeless  | confident | --resign=score=500,twosided=true,movecount=2 | adjudicated_win | 4 | 0
          confident | confident | --resign=movecount=2,score=500          | repetition       | 8 | 0
          confident | hopeless  | --seed=1                                | repetition       | 8 | 0
          none      | none      | --draw=score=7,movecount=1,movenumber=3 | adjudicated_draw | 6 | 0
          confident | hopeless  | --resign score=500                      | adjudicated_win  | 2 | 2
          confident | hopeless  | --resign movecount=1                    | repetition       | 8 | 0
          none      | none      | --draw movecount=2 score=7              | adjudicated_draw | 4 | 0
          """)
  void scoresEndAGameOnlyIfAskedAndAgreed(
      String first, String second, String option, String ending, int turns, int wins)
      throws IOException {
    match
        .engine("a", "ugi", first)
        .engine("b", "ugi", second)
        .with("--depth", "1")
        .with(option.split(" ", -1))
        .run();
    FakeMatch.Run reopened = match.run();

    assertThat(reopened.status()).as(reopened.err()).isZero();
    assertThat(match.summary().at("/endings/" + ending).asInt()).isEqualTo(2);
    assertThat(match.summary().at("/engines/0/wins").asInt()).isEqualTo(wins);
    assertThat(match.game(1).game().length()).isEqualTo(turns);
  }

  @Test
  void optionsSuitWhatTheEngineDeclares() throws IOException {
    match
        .engine("a", "ugi", "none,option.Clear Hash=true,option.Hash=quiet")
        .engine("b", "ugi", "none,option.maxturns=9");

    FakeMatch.Run run = match.run("--depth", "1", "--max-turns", "9999");

    assertThat(run.status()).isZero();
    assertThat(match.heardBy("a"))
        .contains("setoption name MaxTurns value 500", "setoption name Clear Hash");
    assertThat(run.err().lines())
        .containsExactly(
            "warning: a takes MaxTurns from 1 to 500, so it is told 500 and not 9999",
            "warning: a said 'error log disabled' as it got ready");
  }

  @Test
  void aTournamentIsRatedFromItsAnchor() throws IOException {
    match.engine("a", "ugi", "").engine("b=1", "ugi", "").engine("c", "ugi", "resign");

    FakeMatch.Run run = match.run("--depth", "1", "--anchor", "b=1=2000");

    assertThat(run.out()).containsPattern("b=1 .* rating \\+2000.0 \\[anchor]");
    assertThat(match.summary().at("/engines/0/rating/value").asDouble())
        .isCloseTo(2000, within(0.01));
    assertThat(match.summary().at("/engines/2/rating/value").asDouble()).isLessThan(1900);
  }
}
