package io.shobu.client;

import static io.shobu.client.ScriptedEngine.REPLY;
import static io.shobu.client.ScriptedEngine.TURN;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@DisabledOnOs(OS.WINDOWS)
class EngineClientTest {
  private static final Game START = Game.start();

  private ScriptedEngine engine;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    engine = new ScriptedEngine(folder);
  }

  @AfterEach
  void noProcessIsLeft() throws IOException {
    engine.assertNoProcessIsLeft();
  }

  @Test
  void listsOptionsHoweverTheyAreSpaced() throws Exception {
    engine.says(
        "ugi",
        "id  name Big   Fish",
        "option  name   Move  Overhead\ttype spin default 10  min 0 max 99",
        "option name Style type combo default Solid var Solid var Very risky",
        "option name File type string default my max file",
        "option name broken",
        "ugiok");

    try (EngineClient client = engine.start()) {
      assertThat(client.name()).contains("Big Fish");
      assertThat(client.options())
          .map(EngineOption::name)
          .containsExactly("Move Overhead", "Style", "File");
      EngineOption overhead = client.option("move overhead").orElseThrow();
      assertThat(overhead.type()).isEqualTo(EngineOption.Type.SPIN);
      assertThat(overhead.defaultValue()).isEqualTo("10");
      assertThat(overhead.min()).hasValue(0);
      assertThat(overhead.max()).hasValue(99);
      assertThat(client.options().get(1).choices()).containsExactly("Solid", "Very risky");
      assertThat(client.options().get(2).defaultValue()).isEqualTo("my max file");
    }
  }

  @Test
  void aButtonGetsNoValue() throws Exception {
    try (EngineClient client =
        engine.says("ugi", "option name Clear Hash type button", "ugiok").start()) {
      client.setOption("clear hash", "true");
      client.setOption("Clear Hash", "false");
      client.setOption("Hash", "8");
    }

    assertThat(engine.heard())
        .filteredOn(line -> line.startsWith("setoption"))
        .containsExactly("setoption name clear hash", "setoption name Hash value 8");
  }

  @Test
  void onlyAnErrorWithAColonRefusesAnOption() throws Exception {
    engine
        .says("*Log*", "info string error log disabled")
        .says("*Hash*", "info string ERROR: too big");

    try (EngineClient client = engine.start()) {
      assertThat(client.setOptions(Map.of("Log", "off"))).containsExactly("error log disabled");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.setOption("Hash", "9"))
          .withMessageContaining("too big");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.setOption("Log", "x\nquit"))
          .withMessageContaining("control character");
      assertThat(client.search(START, Limits.depth(1)).bestTurn()).contains(Turn.parse(TURN));
    }
  }

  @Test
  void sendsEveryLimit() throws Exception {
    Game black = START;
    Game white = START.play(Turn.parse(TURN));
    Limits clock = Limits.clock(ofMillis(900), ofMillis(9));
    engine
        .says("ugi", "option name MultiPV type spin", "ugiok")
        .on("go*", "echo bestmove $turn")
        .on("*moves*", "turn=" + REPLY)
        .on("position*", "turn=" + TURN);

    try (EngineClient client = engine.start()) {
      client.search(black, clock.withTurnsToGo(7));
      client.search(white, clock, Limits.clock(ofMillis(-5), Duration.ZERO));
      client.search(
          black,
          Limits.time(Duration.ofSeconds(5))
              .withDepth(3)
              .withNodes(4)
              .withMate(2)
              .withLines(2)
              .withTurns(List.of(Turn.parse(TURN))));
    }

    assertThat(engine.heard())
        .filteredOn(line -> line.matches("go.*|setoption.*|uginewgame"))
        .containsExactly(
            "uginewgame",
            "go p1time 900 p2time 900 p1inc 9 p2inc 9 movestogo 7",
            "go p1time 1 p2time 900 p1inc 0 p2inc 9",
            "setoption name MultiPV value 2",
            "go movetime 5000 depth 3 nodes 4 mate 2 searchmoves " + TURN);
  }

  @Test
  void boundsAndCurrentTurnsChangeNeitherScoreNorDepth() throws Exception {
    engine.says(
        "go*",
        "info depth 4 score cp +12 nodes 10 pv " + TURN + " " + REPLY + " " + REPLY,
        "info depth 4 multipv 2 score mate -3 pv 0b1b2:1b1b2",
        "info depth 5 score cp 90 lowerbound nodes 20 pv " + TURN,
        "info depth 5 score cp -90 upperbound",
        "info depth 6 currmove " + TURN + " currmovenumber 1 nodes 30",
        "info string depth 9 score cp 1",
        "bestmove " + TURN + " ponder " + REPLY);

    try (EngineClient client = engine.start()) {
      EngineAnalysis found = client.search(START, Limits.depth(6));

      assertThat(found.score()).contains(Score.estimate(12));
      assertThat(found.depth()).isEqualTo(4);
      assertThat(found.nodes()).isEqualTo(30);
      assertThat(found.ponderTurn()).contains(Turn.parse(REPLY));
      assertThat(found.lines())
          .containsExactly(
              Line.of(Score.estimate(12), List.of(Turn.parse(TURN), Turn.parse(REPLY))),
              Line.of(Score.lossIn(3), List.of(Turn.parse("0b1b2:1b1b2"))));
    }
  }

  @Test
  void anEndlessSearchGivesUpdatesUntilItIsStopped() throws Exception {
    engine.says("go*", "info depth 1 score cp 5 pv " + TURN).says("stop", "bestmove " + TURN);
    BlockingQueue<EngineAnalysis> updates = new LinkedBlockingQueue<>();

    try (EngineClient client = engine.start()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.search(START, Limits.infinite()));
      EngineSearch search = client.start(START, Limits.infinite(), updates::add);
      assertThat(updates.take()).hasToString(TURN + ", +0.05 at depth 1");
      assertThatIllegalStateException().isThrownBy(client::newGame).withMessageContaining("busy");
      search.stop();
      assertThat(search.await().bestTurn()).contains(Turn.parse(TURN));
      search.stop();
      client.newGame();
    }

    assertThat(engine.heard()).endsWith("go infinite", "stop", "uginewgame", "isready", "quit");
  }

  @Test
  void ponderingEndsInAHitOrAStop() throws Exception {
    engine.on("go*", ":").says("ponderhit", "bestmove " + TURN).says("stop", "bestmove none");

    try (EngineClient client = engine.start()) {
      EngineSearch wrong = client.start(START, Limits.depth(2).withPonder(), update -> {});
      wrong.stop();
      wrong.ponderHit();
      assertThat(wrong.await().bestTurn()).isEmpty();

      EngineSearch right = client.start(START, Limits.depth(2).withPonder(), update -> {});
      right.ponderHit();
      assertThat(right.await().bestTurn()).contains(Turn.parse(TURN));
    }

    assertThat(engine.heard())
        .filteredOn(line -> line.matches("go.*|stop|ponderhit"))
        .containsExactly("go ponder depth 2", "stop", "go ponder depth 2", "ponderhit");
  }

  @Test
  void breakingOffAPonderIsNoFaultThoughItCrossesTheHit() throws Exception {
    engine.on("go*", ":").says("ponderhit", "bestmove (none)");

    try (EngineClient client = engine.start()) {
      EngineSearch search = client.start(START, Limits.depth(2).withPonder(), update -> {});
      search.ponderHit();

      assertThat(search.await().bestTurn()).isEmpty();
    }
  }

  @Test
  void theEngineIsNotAskedAboutAGameThatIsOver() throws Exception {
    Game over =
        Game.from(Position.parse("4/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w 0"));

    try (EngineClient client = engine.start()) {
      assertThat(client.search(over, Limits.depth(1)).bestTurn()).isEmpty();
    }

    assertThat(engine.heard()).noneMatch(line -> line.startsWith("go"));
  }

  @Test
  void uspGetsOnlyTheTurnsThatItLacks() throws Exception {
    engine
        .says("hello*", "ok usp 1")
        .on("ready|new|position*", "turn=" + TURN + "; echo ok $line")
        .on("play*", "turn=" + REPLY + "; echo ok play")
        .on("go*", "echo bestmove $turn");

    try (EngineClient client = engine.launcher().protocol(Protocol.USP).start()) {
      client.search(START, Limits.infinite());
      client.search(START.play(Turn.parse(TURN)), Limits.infinite());
      client.search(START, Limits.infinite());
      assertThatIllegalArgumentException().isThrownBy(() -> client.setOption("Hash", "1"));
    }

    String position = "position " + START.position();
    assertThat(engine.heard())
        .containsExactly(
            "hello 1",
            "ready",
            "new",
            position,
            "go",
            "play " + TURN,
            "go",
            position,
            "go",
            "quit");
  }

  @Test
  void theFirstGameIsAnnouncedOnlyOnceTheEngineIsReady() throws Exception {
    try (EngineClient client = engine.start()) {
      client.search(START, Limits.depth(1));
    }

    assertThat(engine.heard()).startsWith("ugi", "isready", "uginewgame", "isready");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          hash  | 65   | 64    | takes Hash from 1 up to 64, not '65'
          Hash  | 0    | +1    | takes Hash from 1 up to 64, not '0'
          Hash  | 1k   | 1     | takes Hash from 1 up to 64, not '1k'
          Style | Wild | risky | takes Style as one of [Solid, Risky], not 'Wild'
          Book  | yes  | TRUE  | takes Book as one of [true, false], not 'yes'
          """)
  void aValueOutsideTheDeclaredOnesIsRefusedAndNotSent(
      String name, String bad, String good, String message) throws Exception {
    engine.says(
        "ugi",
        "option name Hash type spin default 1 min 1 max 64",
        "option name Style type combo default Solid var Solid var Risky",
        "option name Book type check default false",
        "ugiok");

    try (EngineClient client = engine.start()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.setOption(name, bad))
          .withMessage(message);
      client.setOption(name, good);
    }

    assertThat(engine.heard())
        .filteredOn(line -> line.startsWith("setoption"))
        .containsExactly("setoption name " + name + " value " + good);
  }

  @Test
  void moreLinesThanItDeclaresAreRefusedAndTheClientStaysFree() throws Exception {
    engine.says("ugi", "option name MultiPV type spin min 1 max 4", "ugiok");

    try (EngineClient client = engine.start()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.search(START, Limits.depth(1).withLines(5)))
          .withMessageContaining("MultiPV from 1 up to 4");
      assertThat(client.search(START, Limits.depth(1).withLines(4)).bestTurn()).isPresent();
    }
  }

  @Test
  void aScoreWithoutTurnsKeepsTheLine() throws Exception {
    engine.says(
        "go*", "info depth 1 score cp 5 pv " + TURN, "info depth 2 score cp 9", "bestmove " + TURN);

    try (EngineClient client = engine.start()) {
      assertThat(client.search(START, Limits.depth(2)).lines())
          .containsExactly(Line.of(Score.estimate(9), List.of(Turn.parse(TURN))));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"UGI", "LINE"})
  void closingEndsTheInputSoThatTheEngineCanClearUp(Protocol protocol) throws Exception {
    engine.on("quit", ":").launcher().protocol(protocol).start().close();

    assertThat(engine.heard()).endsWith(ScriptedEngine.END_OF_INPUT);
  }

  @Test
  void onlyUgiTakesAChoiceOfTurns() throws Exception {
    Limits limits = Limits.depth(1).withTurns(List.of(Turn.parse(TURN)));

    try (EngineClient client = engine.launcher().protocol(Protocol.LINE).start()) {
      assertThatIllegalArgumentException().isThrownBy(() -> client.search(START, limits));
    }
  }

  @Test
  void aTranscriptHearsEveryLineByTheTimeOfClosingThoughItThrows() throws Exception {
    List<String> heard = new CopyOnWriteArrayList<>();
    Transcript transcript =
        (pipe, line) -> {
          heard.add(pipe.mark() + " " + line);
          throw new UnsupportedOperationException();
        };
    engine.on("quit", "printf 'so long\\nfarewell' >&2; exit");

    try (EngineClient client = engine.launcher().transcript(transcript).start()) {
      client.newGame();
    }

    assertThat(heard)
        .containsExactly(
            "> ugi",
            "< ugiok",
            "> isready",
            "< readyok",
            "> uginewgame",
            "> isready",
            "< readyok",
            "> quit",
            "! so long",
            "! farewell");
  }
}
