package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Engines that misbehave, and runs that are cut short. Only Linux can find every orphan. */
@EnabledOnOs(OS.LINUX)
class MatchFaultsTest {
  private FakeMatch match;

  @BeforeEach
  void seatAGoodEngine(@TempDir Path folder) throws IOException {
    match = new FakeMatch(folder).engine("good", "ugi", "").with("--depth", "1");
  }

  @AfterEach
  void noProcessIsLeft() throws IOException {
    match.assertNoProcessIsLeft();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ugi  | crash                 | crash          | exited with status 3, saying 'out of cheese'
          ugi  | crash-leaving-a-child,timeout=999999 | crash | exited with status 4
          ugi  | close                 | crash          | closed its output
          ugi  | hang,timeout=100      | hang           | gave no answer in 100 ms
          ugi  | flood                 | flood          | more than 100000 lines
          ugi  | flood-one-line        | flood          | bytes on one line
          ugi  | cheat                 | illegal_turn   | 0a1a2:0b1b2 is illegal:
          ugi  | resign                | illegal_turn   | 'none' is not a turn
          ugi  | babble                | illegal_turn   | answered '<script>?[2J'
          ugi  | overrun,movetime=1,margin=9,timeout=60000 | time | had 1 ms and a margin of 9 ms
          ugi  | overrun,tc=0.01,margin=0,timeout=60000    | time | had 10 ms and a margin of 0 ms
          usp  | crash                 | crash          | exited with status 3
          usp  | cheat                 | illegal_turn   | is illegal
          usp  | refuse                | protocol_error | answered 'error illegal' to 'play 0a1a2:1a1a2'
          line | crash                 | crash          | exited with status 3
          line | cheat                 | illegal_turn   | is not a turn like 2ULb14f15
          line | overrun,movetime=1,margin=0,timeout=60000 | time | had 1 ms
          """)
  void aFaultLosesTheGameAndTheEngineIsRestarted(
      String protocol, String fault, String ending, String words) throws IOException {
    FakeMatch.Run run = match.engine("bad", protocol, fault).run("--pairs", "1");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("game 1, ", "game 2, ", words).doesNotContain("\u001b");
    assertThat(match.game(1).result().winner()).contains(Side.BLACK);
    assertThat(match.game(2).result().winner()).contains(Side.WHITE);
    assertThat(match.game(2).comment().orElseThrow()).contains("White wins: bad ", words);
    JsonNode engines = match.summary().get("engines");
    assertThat(engines.at("/1/lossesBy/" + ending).asInt()).isEqualTo(2);
    assertThat(engines.at("/1/forfeits").asInt()).isEqualTo(2);
    assertThat(engines.at("/0/forfeits").asInt()).isZero();
    assertThat(match.processesOf("bad")).hasSizeGreaterThan(1);
    assertThat(match.processesOf("good")).hasSize(1);
  }

  @Test
  void aRestartedEngineGetsItsOptionsAgainAndPlaysOn() throws IOException {
    match.engine("bad", "ugi", "crash 2,option.Hash=8").run("--pairs", "2");

    assertThat(match.summary().at("/endings/crash").asInt()).isEqualTo(2);
    assertThat(match.game(3).result().isDraw()).isTrue();
    assertThat(match.heardBy("bad")).filteredOn("setoption name Hash value 8"::equals).hasSize(2);
  }

  @Test
  void aForfeitedTurnCountsAsTheLongestEvenAfterResuming() throws IOException {
    match.engine("bad", "ugi", "hang,timeout=100").with("--pairs", "1").run();
    double longest = match.summary().at("/engines/1/longestTurnMs").asDouble();
    match.run();

    assertThat(longest).isGreaterThanOrEqualTo(100);
    assertThat(match.summary().at("/engines/1/longestTurnMs").asDouble()).isEqualTo(longest);
  }

  @ParameterizedTest
  @ValueSource(strings = {"timeout=1000", "movetime=1000"})
  @Tag("slow")
  void aPauseOfTheRunnerCostsNobodyTheGame(String limit) throws Exception {
    FakeMatch.Run run =
        match.engine("x", "ugi", "pause," + limit).with("--pairs", "1").runAsProcess();

    assertThat(run.err()).contains("paused during game 1, so it is played again");
    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(2);
  }

  @Test
  void aForfeitPointsToTheEnginesStderr() throws IOException {
    FakeMatch.Run run = match.engine("bad", "ugi", "crash").run("--pairs", "1");

    assertThat(run.err()).contains("; see stderr/bad.log");
    assertThat(match.game(2).comment().orElseThrow()).endsWith("; see stderr/bad.log");
    assertThat(Files.readAllLines(match.out().resolve("stderr/bad.log")))
        .map(line -> line.replaceFirst(":.*", ""))
        .containsExactly(
            "== game 1, as White", "out of cheese", "== game 2, as Black", "out of cheese");
    assertThat(match.out().resolve("stderr/good.log")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void eachLineOfTheLogNamesItsEngineAndGame(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    match.engine("bad", "ugi", "crash").with("--pairs", "2", "--concurrency", "2");

    match.with("--log", log.toString()).runAsProcess();

    List<String> lines = Files.readAllLines(log);
    assertThat(lines)
        .allMatch(line -> line.matches(".* \\[(good|bad), (before )?game [1-4]] [<>!] .*"));
    for (int game = 1; game <= 4; game++) {
      assertThat(String.join("\n", lines))
          .containsOnlyOnce("[bad, game " + game + "] ! out of cheese");
    }
  }

  @Test
  void muchOnStderrIsNoFault() throws IOException {
    match.engine("chatty", "ugi", "flood-stderr").run("--pairs", "1");

    assertThat(match.out().resolve("stderr/chatty.log"))
        .content()
        .contains("earlier lines are left out")
        .hasSizeLessThan(70_000);
    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ugi  | die-at-once     | it exited with status 5, saying 'no licence'
          usp  | die-at-once     | it exited with status 5, saying 'no licence'
          line | die-at-once     | it exited with status 5, saying 'no licence'
          ugi  | none,option.Hash=bad | it refused an option: 'info string error: bad is no number'
          """)
  void anEngineThatCannotStartStopsADuelBeforeAnyGame(String protocol, String fault, String why)
      throws IOException {
    FakeMatch.Run run = match.engine("bad", protocol, fault).run("--concurrency", "2");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("engine bad (sh ", "cannot start: " + why);
    assertThat(match.savedGames()).isZero();
  }

  @Test
  void aMuteEngineCannotStart(@TempDir Path folder) throws IOException {
    match = new FakeMatch(folder).engine("mute", "ugi", "stay-mute").engine("good", "ugi", "");

    FakeMatch.Run run = match.run("--depth", "1", "--start-timeout", "100");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("gave no answer in 100 ms to 'ugi'");
  }

  @Test
  void aMistypedProgramIsNamedAndCanBeCorrected() throws IOException {
    FakeMatch.Run missing = match.run("--engine", "cmd=./no/such/engine");
    FakeMatch.Run unlisted = match.run("--engine", "cmd=no-such-engine,protocol=line");
    FakeMatch.Run corrected = match.engine("other", "ugi", "").run("--pairs", "1");

    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.err()).contains("cannot start: ./no/such/engine does not exist");
    assertThat(unlisted.err()).contains("there is no program no-such-engine on the PATH");
    assertThat(corrected.status()).isZero();
  }

  /** TERM runs the same hook as Ctrl-C, whose signal a test's background JVM may not get. */
  @ParameterizedTest
  @CsvSource({"TERM, 143", "KILL, 137"})
  @Tag("slow")
  void aRunThatIsSignalledInMidPairResumes(String signal, int status) throws Exception {
    FakeMatch.Run cut = match.engine("x", "ugi", signal + " 4").with("--pairs", "3").runAsProcess();

    assertThat(cut.status()).as(cut.err()).isEqualTo(status);
    assertThat(match.savedGames()).isEqualTo(3);
    match.assertNoProcessIsLeft();
    if (signal.equals("TERM")) {
      assertThat(cut.out()).contains("3 of 6 games, unfinished", "Run the same command");
      assertThat(match.summary().get("finished").asBoolean()).isFalse();
      assertThat(match.out().resolve("report.html")).content().contains("3 of 6 games");
    }

    FakeMatch.Run resumed = match.run("--concurrency", "2");

    assertThat(resumed.err()).contains("resuming after 3 games");
    assertThat(match.savedGames()).isEqualTo(6);
    assertThat(match.summary().at("/endings/repetition").asInt()).isEqualTo(6);
    assertThat(match.summary().at("/engines/0/pentanomial")).hasToString("[0,0,1,0,0]");
    assertThat(match.summary().at("/repeatedPairs").asInt()).isEqualTo(2);
    assertThat(match.heardBy("good")).filteredOn("uginewgame"::equals).hasSize(4 + 3);
  }
}
