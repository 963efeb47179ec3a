package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
  private static final Duration HOUR = Duration.ofHours(1);

  private final FakeTicker ticker = new FakeTicker();
  private final Engine engine = Engine.builder().hashMegabytes(1).ticker(ticker).build();

  /** Time that passes by a step whenever the search looks at it, and so in line with its work. */
  private static final class FakeTicker extends Ticker {
    // Near the end of the range, since a ticker may start anywhere and wrap.
    final AtomicLong now = new AtomicLong(Long.MAX_VALUE - 1_000_000);
    volatile long step;

    @Override
    public long read() {
      return now.addAndGet(step);
    }
  }

  @AfterEach
  void close() {
    engine.close();
  }

  @ParameterizedTest
  @CsvSource({
    "60000, 0, 0",
    "10000, 100, 0",
    "1000, 60000, 0",
    "5000, 0, 1",
    "5000, 0, 40",
    "100, 10, 0"
  })
  void thinksButLeavesTimeOnTheClock(long millis, long increment, int turnsToGo) {
    Duration left = Duration.ofMillis(millis);
    ticker.step = left.toNanos() / 2000;

    Analysis analysis =
        search(Limits.clock(left, Duration.ofMillis(increment)).withTurnsToGo(turnsToGo));

    assertThat(analysis.time()).isBetween(left.dividedBy(100), left.minusMillis(10));
    assertThat(analysis.depth()).isPositive();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 600})
  void usesWhatIsLeftOfAFixedTime(long elapsed) {
    ticker.step = Duration.ofMillis(2).toNanos();

    Analysis analysis =
        search(
            Limits.time(Duration.ofSeconds(1))
                .withOverhead(Duration.ofMillis(50))
                .withElapsed(Duration.ofMillis(elapsed)));

    assertThat(analysis.time().toMillis()).isBetween(900L, 1050L);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE})
  void answersAtOnceWithNoTimeLeft(long seconds) {
    Duration left = Duration.ofSeconds(seconds);
    for (Limits limits : List.of(Limits.time(left), Limits.clock(left, HOUR))) {
      Analysis analysis = search(limits);

      assertThat(analysis.depth()).isLessThanOrEqualTo(1);
      assertThat(analysis.bestTurn().orElseThrow()).isIn(Position.start().legalTurns());
    }
  }

  @Test
  void aClockThatHasLostTimeOutsideTheEngineIsUsedMoreSparingly() {
    Limits next = Limits.clock(Duration.ofMillis(700), Duration.ZERO);
    Game twoTurnsOn = Game.parse("startpos moves 0a1a2:1b1b2 2a4a3:3a4a3");
    search(Limits.clock(Duration.ofMillis(800), Duration.ZERO).withDepth(1));
    ticker.step = Duration.ofMillis(1).toNanos() / 10;

    Analysis analysis = engine.search(twoTurnsOn, next);

    Duration usual = next.timeBudget().orElseThrow();
    assertThat(engine.timeBudget(next).orElseThrow()).isLessThan(usual.dividedBy(4));
    assertThat(analysis.time()).isLessThan(usual.dividedBy(3));
  }

  @Test
  void theFirstLimitMetEndsTheSearch() {
    Duration ages = Duration.ofSeconds(Long.MAX_VALUE);

    assertThat(search(Limits.clock(ages, ages).withTime(ages).withDepth(3)).depth()).isEqualTo(3);
    assertThat(search(Limits.depth(100_000).withNodes(5000)).nodes()).isBetween(5000L, 5500L);
  }

  @Test
  void ponderingCostsNoTimeUntilTheHit() {
    CompletableFuture<Search> handle = new CompletableFuture<>();
    Set<Integer> depths = new HashSet<>();
    handle.complete(
        engine.start(
            Game.start(),
            Limits.clock(Duration.ofMinutes(1), Duration.ZERO).withPonder(),
            sofar -> {
              if (depths.add(sofar.depth())) {
                ticker.now.addAndGet(HOUR.toNanos());
              }
              if (sofar.depth() == 3) {
                handle.join().ponderHit();
              }
            }));

    assertThat(handle.join().await().depth()).isEqualTo(4);
  }

  @Test
  void aRivalSearchesToItsLevelAndVariesBySeed() {
    Set<Turn> openings = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      Rival rival = Rival.of(2, seed);
      engine.newGame();
      Analysis analysis = search(Limits.rival(rival));
      engine.newGame();

      assertThat(search(Limits.rival(rival)).lines()).isEqualTo(analysis.lines());
      assertThat(analysis.depth()).isEqualTo(2);
      assertThat(rival.wasCutShort(analysis)).isFalse();
      openings.add(analysis.bestTurn().orElseThrow());
    }
    assertThat(openings).hasSizeGreaterThan(5);
  }

  @Test
  void aRivalOfAnyLevelRepliesWithinThreeSeconds() {
    Rival rival = Rival.of(Integer.MAX_VALUE, 1);
    ticker.step = Duration.ofMillis(5).toNanos();

    Analysis analysis = search(Limits.rival(rival));

    assertThat(analysis.time()).isLessThan(Duration.ofSeconds(3));
    assertThat(rival.wasCutShort(analysis)).isTrue();
  }

  private Analysis search(Limits limits) {
    return engine.search(Position.start(), limits);
  }
}
