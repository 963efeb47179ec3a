package io.shobu.client;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only Linux can find every orphan. */
@EnabledOnOs(OS.LINUX)
class EngineFaultsTest {
  private static final String LEAVE_A_CHILD = "sleep 600 & echo $! >>pids; ";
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          echo oops >&2; exit 3     | CRASH        | exited with status 3, saying 'oops'
          echo bestmove 0a1a2:0b1b2 | ILLEGAL_TURN | is illegal
          echo bestmove             | ILLEGAL_TURN | is not a turn
          yes info                  | FLOOD        | 100000 lines
          """)
  void aFaultIsTypedAndKillsTheEngineWithItsChildren(
      String fault, EngineException.Reason reason, String words) throws Exception {
    EngineClient client = engine.on("go*", LEAVE_A_CHILD + fault).start();

    assertFails(() -> client.search(START, Limits.depth(1)), reason, words);
    assertThatIllegalStateException().isThrownBy(client::newGame).withMessageContaining("closed");
  }

  @Test
  void silencePastTheTimeIsAHang() throws Exception {
    EngineClient client = engine.on("go*", ":").launcher().timeout(ofMillis(20)).start();

    assertFails(
        () -> client.search(START, Limits.time(ofMillis(10))),
        EngineException.Reason.HANG,
        "no answer in 30 ms");
  }

  @Test
  void silenceAfterAStopIsAHang() throws Exception {
    EngineClient client = engine.on("go*", ":").launcher().timeout(ofMillis(20)).start();
    EngineSearch search = client.start(START, Limits.infinite(), update -> {});

    search.stop();

    assertFails(search::await, EngineException.Reason.HANG, "no answer in 20 ms");
  }

  @Test
  void aFailedStartLeavesNothing() {
    assertFails(
        () -> engine.on("ugi", LEAVE_A_CHILD + "exit 1").start(),
        EngineException.Reason.CRASH,
        "status 1");
    assertFails(
        () -> EngineClient.start(List.of("./no/engine")),
        EngineException.Reason.CANNOT_START,
        "./no/engine does not exist");
    assertFails(
        () -> engine.launcher().directory(Path.of("no folder")).start(),
        EngineException.Reason.CANNOT_START,
        "working folder no folder does not exist");
  }

  @Test
  void anInterruptKillsTheEngine() throws Exception {
    EngineClient client = engine.on("go*", ":").start();
    client.newGame();

    Thread.currentThread().interrupt();

    assertThatExceptionOfType(InterruptedException.class)
        .isThrownBy(() -> client.search(START, Limits.depth(1)));
  }

  @Test
  void killingEndsASearchThatHasNoTimeout() throws Exception {
    EngineClient client = engine.on("go*", ":").start();
    EngineSearch search = client.start(START, Limits.infinite(), update -> {});

    client.kill();

    assertFails(search::await, EngineException.Reason.CRASH, "exited");
  }

  @Test
  void whatAListenerThrowsComesOutOfAwait() throws Exception {
    RuntimeException mine = new UnsupportedOperationException();
    EngineClient client = engine.says("go*", "info depth 1").start();

    EngineSearch search =
        client.start(
            START,
            Limits.infinite(),
            update -> {
              throw mine;
            });

    assertThatThrownBy(search::await).isSameAs(mine);
  }

  @Test
  void aListenerThatAwaitsItsOwnSearchThrows() throws Exception {
    EngineClient client =
        engine.says("go*", "info depth 1").says("stop", "bestmove " + ScriptedEngine.TURN).start();
    CompletableFuture<EngineSearch> search = new CompletableFuture<>();

    search.complete(
        client.start(
            START,
            Limits.infinite(),
            update -> {
              search.join().stop();
              throw (RuntimeException) catchThrowable(search.join()::await);
            }));

    assertThatIllegalStateException()
        .isThrownBy(search.join()::await)
        .withMessageContaining("listener cannot await");
  }

  @Test
  void aTurnOutsideTheGivenOnesIsIllegal() throws Exception {
    EngineClient client = engine.start();
    Limits other = Limits.depth(1).withTurns(List.of(Turn.parse("0b1b2:1b1b2")));

    assertFails(
        () -> client.search(START, other),
        EngineException.Reason.ILLEGAL_TURN,
        "none of the turns");
  }

  @Test
  void closingKillsWhatAnEngineLeavesBehind() throws Exception {
    engine.on("quit", LEAVE_A_CHILD + "exit").start().close();

    assertThat(engine.heard()).endsWith("quit");
  }

  private static void assertFails(
      ThrowingCallable request, EngineException.Reason reason, String words) {
    assertThatExceptionOfType(EngineException.class)
        .isThrownBy(request)
        .withMessageContaining(words)
        .extracting(EngineException::reason)
        .isEqualTo(reason);
  }
}
