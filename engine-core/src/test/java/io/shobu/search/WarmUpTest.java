package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.rules.Position;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The warm-up's own time is what passes on the engine's ticker, a step at each reading. */
class WarmUpTest {
  private static final Limits SHORT_CLOCK =
      Limits.clock(Duration.ofMillis(500), Duration.ofMillis(10));
  private static final Limits SEARCH = Limits.depth(4);

  private final AtomicLong now = new AtomicLong();
  private final CountDownLatch begun = new CountDownLatch(1);
  private volatile Duration step = Duration.ZERO;
  private volatile Runnable atEachReading = () -> {};
  private final Engine engine =
      Engine.builder()
          .hashMegabytes(1)
          .ticker(
              new Ticker() {
                @Override
                public long read() {
                  begun.countDown();
                  atEachReading.run();
                  return now.addAndGet(step.toNanos());
                }
              })
          .build();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void endsAfterEightSecondsHoweverLittleItHasDoneAndChangesNoResult() {
    Analysis expected = searchOfANewEngine();
    step = Duration.ofMillis(200);

    engine.warmUp();

    assertThat(elapsed()).isBetween(Duration.ofSeconds(8), Duration.ofMillis(8800));
    assertSameSearch(engine.search(Position.start(), SEARCH), expected);
  }

  @Test
  void mayOverlapASearchAndEndsOnAnInterrupt() throws InterruptedException {
    CountDownLatch searched = new CountDownLatch(1);
    CompletableFuture<Boolean> stillInterrupted = new CompletableFuture<>();
    AtomicLong readings = new AtomicLong();
    Thread warming =
        new Thread(
            () -> {
              engine.warmUp();
              stillInterrupted.complete(Thread.currentThread().isInterrupted());
            });
    atEachReading =
        () -> {
          if (Thread.currentThread().equals(warming)) {
            readings.incrementAndGet();
            Uninterruptibles.awaitUninterruptibly(searched);
          }
        };
    warming.start();
    begun.await();

    Analysis during = engine.search(Position.start(), SEARCH);
    warming.interrupt();
    searched.countDown();

    assertThat(stillInterrupted.join()).isTrue();
    assertThat(readings).hasValueLessThan(3);
    assertSameSearch(during, searchOfANewEngine());
  }

  @Test
  void withAnswersOnTimeTheEngineIsReadyWhileItStillWarmsUpAndKeepsNothingBack() {
    CountDownLatch goesOn = new CountDownLatch(1);
    CompletableFuture<Void> ready = engine.startWarmUp();
    atEachReading =
        () -> {
          if (ready.isDone()) {
            goesOn.countDown();
          }
        };

    Uninterruptibles.awaitUninterruptibly(goesOn);

    assertThat(engine.startWarmUp()).isCompleted();
    assertThat(engine.timeBudget(SHORT_CLOCK)).isEqualTo(SHORT_CLOCK.timeBudget());
  }

  @Test
  void withLateAnswersTheWaitIsForTheWholeWarmUpAndTimeIsKeptBack() {
    // Long, so that the time runs out before even a fast machine has searched all the nodes.
    step = Duration.ofMillis(200);

    engine.startWarmUp().join();

    assertThat(elapsed()).isGreaterThan(Duration.ofMillis(7900));
    assertThat(engine.timeBudget(SHORT_CLOCK).orElseThrow())
        .isLessThan(SHORT_CLOCK.timeBudget().orElseThrow().dividedBy(2));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSearchOrClosingEndsTheWarmUpInTheBackground(boolean search) {
    CountDownLatch asked = new CountDownLatch(1);
    CompletableFuture<Thread> warming = new CompletableFuture<>();
    AtomicLong readings = new AtomicLong();
    atEachReading =
        () -> {
          warming.complete(Thread.currentThread());
          if (Thread.currentThread().equals(warming.join()) && readings.incrementAndGet() == 1) {
            Uninterruptibles.awaitUninterruptibly(asked);
          }
        };
    CompletableFuture<Void> ended = engine.startWarmUp();
    var unused = warming.join();

    if (search) {
      engine.search(Position.start(), SEARCH);
    } else {
      engine.close();
    }
    asked.countDown();
    ended.join();

    assertThat(readings).hasValueLessThan(3);
  }

  private Duration elapsed() {
    return Duration.ofNanos(now.get());
  }

  private static Analysis searchOfANewEngine() {
    try (Engine other = Engine.builder().hashMegabytes(1).build()) {
      return other.search(Position.start(), SEARCH);
    }
  }

  private static void assertSameSearch(Analysis actual, Analysis expected) {
    assertThat(actual.lines()).isEqualTo(expected.lines());
    assertThat(actual.nodes()).isEqualTo(expected.nodes());
  }
}
