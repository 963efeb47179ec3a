package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class MatchCommandTest {
  private static final String START = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0";

  private FakeMatch match;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    match = new FakeMatch(folder);
  }

  @Test
  void playsARoundRobinAcrossTheThreeProtocols() throws IOException {
    match.engine("a", "ugi", "").engine("b", "usp", "").engine("c", "line", "");

    FakeMatch.Run run = match.run("--nodes", "9", "--pairs", "1");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("Round robin of 3 engines: 6 games", "repetition 6");
    assertThat(run.err()).contains("b keeps its own pace", "c keeps its own pace");
    assertThat(match.heardBy("b"))
        .startsWith("hello 1", "ready", "new", "position " + START, "play 0a1a2:1a1a2", "go")
        .endsWith("quit");
    assertThat(match.heardBy("c")).containsSequence("0", "b" + " wwww________bbbb".repeat(4));
    assertThat(match.processesOf("c")).as("a trial, then one for each game").hasSize(1 + 4);
    assertThat(match.processesOf("a")).hasSize(1);
    match.assertNoProcessIsLeft();
  }

  @Test
  void aGauntletPairsTheFirstEngineWithEachOther() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "").engine("c", "ugi", "");

    match.run("--depth", "1", "--pairs", "1", "--gauntlet");

    JsonNode duels = match.summary().get("duels");
    assertThat(duels.findValuesAsText("engine")).containsExactly("a", "a");
    assertThat(duels.findValuesAsText("opponent")).containsExactly("b", "c");
    assertThat(match.game(3).playerName(Side.WHITE)).contains("c");
    assertThat(match.game(4).playerName(Side.BLACK)).contains("c");
  }

  @Test
  void sendsOptionsDrawRulesAndEachEnginesOwnLimit() throws IOException {
    match.engine("a", "ugi", "none,option.hash=4,option.Own Book=x,y");
    match.engine("b", "ugi", "none,nodes=77");

    FakeMatch.Run run = match.run("--movetime", "60000", "--pairs", "1", "--max-turns", "2");

    assertThat(match.heardBy("a"))
        .startsWith(
            "ugi",
            "setoption name MaxTurns value 2",
            "setoption name hash value 4",
            "setoption name Own Book value x,y",
            "isready",
            "uginewgame",
            "isready",
            "position fen " + START,
            "go movetime 60000");
    assertThat(match.heardBy("b"))
        .containsSequence("position fen " + START + " moves 0a1a2:1a1a2", "go nodes 77");
    assertThat(run.err().lines()).containsExactly("warning: a lists no option Own Book");
    assertThat(match.summary().at("/endings/turn_limit").asInt()).isEqualTo(2);
    JsonNode notes = match.game(1).extension("io.shobu.match").orElseThrow();
    assertThat(notes.get("scores")).hasToString("[\"cp -7\",\"cp -7\"]");
    assertThat(notes.get("depths")).hasToString("[2,2]");
    assertThat(notes.get("nodes")).hasToString("[50,50]");
  }

  @Test
  void givesTimeOdds() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "none,tc=600+0.25");

    match.run("--tc", "100+1000", "--pairs", "1", "--max-turns", "2");

    assertThat(match.heardBy("a"))
        .contains("go p1time 100000 p2time 600000 p1inc 1000000 p2inc 250");
    assertThat(match.heardBy("b"))
        .anyMatch(go -> go.matches("go p1time 10\\d{5} p2time 600000 p1inc 1000000 p2inc 250"));
  }

  @Test
  void anSprtStopsByItselfAndStaysStopped() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "resign");
    match.with("--depth", "1", "--sprt", "-100,400", "--sprt-model", "logistic");
    // The turn counter makes each opening a new one, from which the fake engine's turns are legal.
    Files.write(
        match.out().resolveSibling("book"),
        IntStream.range(0, 9).mapToObj(i -> START.replace(" 0", " " + 2 * i)).toList());

    FakeMatch.Run run = match.run();
    FakeMatch.Run again = match.run();

    assertThat(run.out()).contains("H1 accepted after 4 pairs", "+8 =0 -0").doesNotContain("NaN");
    assertThat(again.out()).isEqualTo(run.out());
    assertThat(match.savedGames()).isEqualTo(8);
    assertThat(match.summary().at("/sprt/verdict").asText()).isEqualTo("h1");
  }

  @Test
  void anSprtWhoseGamesRepeatEndsUndecidedAndSaysWhy() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "resign");
    match.with("--depth", "1", "--sprt", "-100,400", "--sprt-model", "logistic");

    FakeMatch.Run run = match.run();

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("undecided after 1 pairs", "the openings are used up");
    assertThat(match.run().out()).isEqualTo(run.out());
    assertThat(match.summary().at("/sprt/outOfOpenings").asBoolean()).isTrue();
    assertThat(match.summary().at("/repeatedPairs").asInt()).isEqualTo(4);
    assertThat(match.summary().at("/engines/0/pairs").asInt()).isEqualTo(1);
  }

  @Test
  void aRebuiltEngineIsRefusedUnlessItsGamesMayBeMixed() throws IOException {
    Path network = Files.writeString(match.out().resolveSibling("net.bin"), "old");
    Path log = Files.writeString(match.out().resolveSibling("a.txt"), "");
    match.engine("a", "ugi", "none 1 --log " + log).with("--depth", "1");
    match.engine("b", "ugi", "none,option.Network=" + network).run("--pairs", "1");
    String plan = Files.readString(match.out().resolve("match.json"));
    Files.writeString(network, "new");
    Files.writeString(log, "a log is no part of an engine");

    FakeMatch.Run refused = match.run("--pairs", "2");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err())
        .contains("engine b has changed", "net.bin", "--mix b")
        .doesNotContain("engine a");
    assertThat(match.out().resolve("match.json")).hasContent(plan);
    assertThat(match.run("--pairs", "1").status()).as("nothing is left to mix").isZero();
    assertThat(match.run("--pairs", "2", "--mix", "b").status()).isZero();
    assertThat(match.run("--pairs", "3").status()).isZero();
  }

  @Test
  void anEngineWithAnotherIdNameIsRefusedBeforeItPlays() throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "").with("--depth", "1");
    Path id = Files.writeString(match.out().resolveSibling("b/id"), "Fake (build 1)");
    match.run("--pairs", "1");
    Files.writeString(id, "Fake (build 2)");

    FakeMatch.Run refused = match.run("--pairs", "2");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("was 'Fake (build 1)' and is now 'Fake (build 2)'");
    assertThat(match.savedGames()).isEqualTo(2);
    assertThat(match.run("--pairs", "2", "--mix", "b").status()).isZero();
    assertThat(match.out().resolve("match.json")).content().contains("build 1", "build 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          --depth 2 --pairs 1             | engine 1's pace was "depth 1" and is now "depth 2"
          --depth 1 --pairs 1 --seed 2    | seed was "1" and is now "2"
          --depth 1 --pairs 1 --sprt 0,5  | sprt was not given and is now
          """)
  void refusesAnotherCommandInTheSameFolder(String arguments, String difference)
      throws IOException {
    match.engine("a", "ugi", "").engine("b", "ugi", "").run("--depth", "1", "--pairs", "1");
    String plan = Files.readString(match.out().resolve("match.json"));

    FakeMatch.Run run = match.run(arguments.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("holds a different match: " + difference);
    assertThat(match.out().resolve("match.json")).hasContent(plan);
    assertThat(match.savedGames()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          --depth 1                                  | a match needs two engines
          --engine cmd=b                             | a has no limit
          --engine cmd=b --tc 1 --movetime 5         | only one of tc 1+0 and movetime 5
          --engine cmd=b --tc inf                    | a has no limit
          --engine cmd=b --tc 40/                    | like 10+0.1 or 40/1:30, not '40/'
          --engine cmd=b,restart=auto --depth 1      | restart is on or off, not 'auto'
          --engine cmd=b,protocol=usp,ponder=true --depth 1 | only UGI can ponder
          --engine cmd=b --depth 1 --resign score=x  | --resign takes movecount=N,score=N
          --engine cmd=b --depth 1 --resign twosided=false | always needs both engines
          --engine cmd=b --depth 1 --draw score=1,score=2 | --draw has score twice
          --engine cmd=b --depth 1 --resign movecount=0,score=5 | at least 1
          --engine cmd=b --depth 1 --anchor c=5      | the anchor 'c' is none of the engines
          --engine cmd=b --tc 0+0                    | leaves no time
          --engine cmd=b --movetime 0                | movetime must be at least 1
          --engine cmd=b --depth 1 --pairs 0         | pairs must be at least 1
          --engine cmd=b --depth 1 --pairs 2000000000 | at most 5000000 pairs
          --engine cmd=b --depth 1 --concurrency 0   | concurrency must be from 1
          --engine cmd=b --depth 1 --repetitions 1   | repetitions must be 0 (off) or at least 2
          --engine cmd=b --depth 1 --margin -1       | margin must be from 0
          --engine cmd=b --depth 1 --sprt 5          | --sprt takes two numbers
          --engine cmd=b --depth 1 --sprt 5,0        | must be below its ELO1
          --engine cmd=b --depth 1 --sprt-errors 1,1 | need --sprt
          --engine cmd=b --engine cmd=c --depth 1 --sprt 0,5 | compares two engines, not 3
          --engine name=a,cmd=b --depth 1            | two engines are called a
          --engine name=b --depth 1                  | cmd=PROGRAM is missing
          --engine bin/shobu --depth 1               | write it as name=NAME,cmd=PROGRAM
          --engine cmd=b,proto=usp --depth 1         | 'proto' is not a key
          --engine cmd=b,protocol=uci --depth 1      | protocol is ugi, usp or line, not 'uci'
          --engine cmd=b,nodes=1k --depth 1          | nodes is a whole number, not '1k'
          --engine cmd=b,protocol=usp,depth=1 --depth 1    | only UGI can send nodes or depth
          --engine cmd=b,protocol=line,option.A=1 --depth 1 | only UGI has options
          """)
  void refusesBadArgumentsBeforeMakingAnything(String arguments, String cause) throws IOException {
    FakeMatch.Run run = match.engine("a", "ugi", "").run(arguments.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(match.out()).doesNotExist();
  }

  /** The first release dropped the turns at the top of a book, and so saw only its positions. */
  @Test
  void resumesAMatchWhoseBookWasReadWithoutItsFirstOpenings() throws IOException {
    Path book = match.out().resolveSibling("book");
    String[] arguments = {"--depth", "1", "--pairs", "1"};
    match.engine("a", "ugi", "").engine("b", "ugi", "").run(arguments);

    Files.writeString(book, "0a1a2:1b1b2\nstartpos\n");
    assertThat(match.run(arguments).status()).isZero();
    Files.writeString(book, "startpos\n0a1a2:1b1b2\n");
    assertThat(match.run(arguments).err()).contains("holds a different match: openings");
  }
}
