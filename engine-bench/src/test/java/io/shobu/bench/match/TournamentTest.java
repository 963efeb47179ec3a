package io.shobu.bench.match;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.bot.Bot;
import io.shobu.record.SavedGames;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Turn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The Java API, with bots in this JVM. */
class TournamentTest {
  private static final Bot FIRST = (game, limits) -> game.position().legalTurns().get(0);
  private static final Bot PATIENT =
      (game, limits) -> {
        awaitInterrupt();
        return FIRST.choose(game, limits);
      };
  private static final Bot THROWER =
      (game, limits) -> {
        throw new ArithmeticException("oops");
      };

  @TempDir Path folder;

  private final List<FinishedGame> games = new ArrayList<>();

  private static TournamentBuilder against(Player other) {
    return Tournament.builder()
        .add(Player.bot("first", FIRST))
        .add(other)
        .timeControl(TimeControl.depth(1))
        .drawRules(DrawRules.of(3, 8))
        .pairs(1);
  }

  private TournamentResult play(TournamentBuilder settings) throws Exception {
    try (Tournament tournament = settings.open(folder)) {
      return tournament.play(games::add);
    }
  }

  @Test
  void givesTypedResultsAndTheCommandsFolder() throws Exception {
    TournamentResult result =
        play(
            against(Player.bot("thrower", THROWER))
                .add(Player.bot("twin", FIRST))
                .pairs(2)
                .concurrency(2)
                .anchor("twin", 1500));

    assertThat(result.isFinished()).isTrue();
    assertThat(result.ranking())
        .map(PlayerResult::name)
        .containsExactly("first", "twin", "thrower");
    assertThat(result.player("first").total()).hasToString("+4 =4 -0");
    assertThat(result.player("first").against("thrower").score()).isEqualTo(1);
    assertThat(result.player("thrower").forfeits()).isEqualTo(8);
    assertThat(result.player("twin").rating()).isEqualTo(new EloEstimate(1500, 1500, 1500));
    assertThat(result.player("thrower").rating().upper()).isLessThan(1500);
    assertThat(games).map(FinishedGame::number).hasSize(12).doesNotHaveDuplicates();
    assertThat(result.report()).content().contains("Rating", "+1500.0", "anchor");
    assertThat(folder.resolve("summary.json")).content().contains("\"rating\"", "\"java\"");
    FinishedGame last = games.get(11);
    assertThat(SavedGames.read(folder.resolve("games/%06d.rssgf".formatted(last.number()))).game())
        .isEqualTo(last.savedGame().game());
  }

  static Stream<Arguments> faults() {
    Bot cheat = (game, limits) -> Turn.parse("0a1a2:0b1b2");
    Bot silent = (game, limits) -> null;
    Bot stuck =
        (game, limits) -> {
          awaitInterrupt();
          return null;
        };
    return Stream.of(
        Arguments.of(
            Player.bot("bad", THROWER),
            Forfeit.CRASH,
            "threw java.lang.ArithmeticException: oops at io.shobu.bench.match.TournamentTest"),
        Arguments.of(Player.bot("bad", cheat), Forfeit.ILLEGAL_TURN, "answered 0a1a2:0b1b2"),
        Arguments.of(Player.bot("bad", silent), Forfeit.ILLEGAL_TURN, "answered null"),
        Arguments.of(
            Player.bot("bad", stuck).timeout(ofMillis(20)), Forfeit.HANG, "no answer in 20 ms"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aBotThatMisbehavesLoses(Player bad, Forfeit forfeit, String words) throws Exception {
    play(against(bad));

    assertThat(games)
        .hasSize(2)
        .allSatisfy(
            game -> {
              assertThat(game.forfeit()).contains(forfeit);
              assertThat(game.winner().map(game::player)).contains("first");
              assertThat(game.toString()).contains(words);
            });
  }

  @Test
  void whatABotThrowsIsKeptInAFileThatAnyNameFits() throws Exception {
    play(against(Player.bot("../a/b", THROWER)));

    String file = games.get(0).toString().replaceFirst(".*; see ", "");
    assertThat(folder.resolve(file))
        .hasParent(folder.resolve("stderr"))
        .content()
        .contains("ArithmeticException: oops\n\tat io.shobu.bench.match.TournamentTest");
  }

  @Test
  void aBotIsInterruptedWhenItsTimeIsUp() throws Exception {
    TournamentResult result =
        play(
            against(
                Player.bot("patient", PATIENT)
                    .timeControl(TimeControl.moveTime(ofMillis(1)))
                    .margin(Duration.ofMinutes(1))));

    assertThat(result.player("patient").total()).hasToString("+0 =2 -0");
  }

  @Test
  void aBotOnAClockIsInterruptedAfterItsShareOfIt() throws Exception {
    Player player = Player.bot("patient", PATIENT).timeControl(TimeControl.clock("3"));

    TournamentResult result =
        play(against(player).margin(Duration.ZERO).drawRules(DrawRules.of(3, 2)));

    assertThat(result.player("patient").total()).hasToString("+0 =2 -0");
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "true, 4"})
  void aBotIsMadeWhereAProcessWouldBeStarted(boolean restart, int expected) throws Exception {
    AtomicInteger made = new AtomicInteger();

    play(
        against(
                Player.bots(
                        "counted",
                        () -> {
                          made.incrementAndGet();
                          return FIRST;
                        })
                    .restart(restart))
            .pairs(2));

    assertThat(made).hasValue(expected);
  }

  @Test
  void aListenerCanStopItAndOpeningAgainResumes() throws Exception {
    TournamentBuilder settings = against(Player.bot("twin", FIRST)).pairs(3);
    try (Tournament tournament = settings.open(folder)) {
      TournamentResult stopped = tournament.play(game -> tournament.stop());

      assertThat(stopped.games()).isEqualTo(1);
      assertThat(stopped.isFinished()).isFalse();
      assertThatIllegalStateException().isThrownBy(tournament::play);
    }

    assertThat(play(settings).games()).isEqualTo(6);
    assertThat(games).map(FinishedGame::number).containsExactly(2, 3, 4, 5, 6);
  }

  @Test
  void whatAListenerThrowsEndsTheRunWithTheGameSaved() throws Exception {
    RuntimeException mine = new UnsupportedOperationException();
    try (Tournament tournament = against(Player.bot("twin", FIRST)).open(folder)) {
      assertThatThrownBy(
              () ->
                  tournament.play(
                      game -> {
                        throw mine;
                      }))
          .isSameAs(mine);
      assertThat(tournament.result().report()).content().contains("1 of 2 games");
    }
  }

  @Test
  void anInterruptEndsTheRunWithAReport() throws Exception {
    Thread player = Thread.currentThread();
    Bot interrupter =
        (game, limits) -> {
          player.interrupt();
          awaitInterrupt();
          return FIRST.choose(game, limits);
        };

    assertThatExceptionOfType(InterruptedException.class)
        .isThrownBy(() -> play(against(Player.bot("interrupter", interrupter))));

    assertThat(folder.resolve("report.html")).content().contains("0 of 2 games");
  }

  @Test
  void anSprtGivesItsVerdict() throws Exception {
    TournamentResult result =
        play(
            against(Player.bot("thrower", THROWER))
                .pairs(50)
                .sprt(-100, 400, 0.05, 0.05, TournamentBuilder.SprtModel.LOGISTIC));

    assertThat(result.verdict()).isEqualTo(TournamentResult.Verdict.H1);
    assertThat(result.games()).isEqualTo(8);
  }

  @Test
  void badSettingsMakeNoFolder() {
    Path out = folder.resolve("out");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> against(Player.bot("b", FIRST)).cluster("local").open(out))
        .withMessageContaining("cannot play on a cluster");
    assertThatIllegalStateException().isThrownBy(() -> Player.bot("b", FIRST).ponder(true));
    assertThat(out).doesNotExist();
  }

  private static void awaitInterrupt() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
  }
}
