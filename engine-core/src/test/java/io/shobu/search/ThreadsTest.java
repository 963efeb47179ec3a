package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  @Test
  void sixteenThreadsClaimOnlyTrueWinsAndGiveLegalLines() throws IOException {
    int wins = 0;
    try (Engine engine =
        Engine.builder().hashMegabytes(1).threads(16).drawRules(DrawRules.none()).build()) {
      for (List<String> fields : ForcedWinsTest.cases()) {
        Position position = Position.parse(fields.get(0));
        int shortest = Integer.parseInt(fields.get(1));

        Analysis analysis = engine.search(position, Limits.nodes(12_000).withLines(1 + wins % 2));

        assertThat(analysis.score()).isLessThanOrEqualTo(Score.winIn(shortest));
        assertThat(analysis.score().isLoss()).isFalse();
        for (Line line : analysis.lines()) {
          Position reached = position;
          for (Turn turn : line.turns()) {
            assertThat(reached.whyIllegal(turn)).isEmpty();
            reached = reached.play(turn);
          }
        }
        wins += analysis.score().isWin() ? 1 : 0;
      }
    }
    assertThat(wins).isGreaterThan(10);
  }

  @Test
  void aHelpersFailureEndsTheSearchOnlyOnceEveryThreadHasLeftIt() {
    AtomicInteger calls = new AtomicInteger();
    AtomicInteger inside = new AtomicInteger();
    Evaluation failsOnce =
        position -> {
          if (calls.incrementAndGet() == 3000) {
            throw new StackOverflowError("thrown on purpose");
          }
          inside.incrementAndGet();
          LockSupport.parkNanos(1000);
          inside.decrementAndGet();
          return 0;
        };
    try (Engine engine =
        Engine.builder().hashMegabytes(1).threads(4).evaluation(failsOnce).build()) {
      assertThatThrownBy(() -> engine.search(Position.start(), Limits.infinite()))
          .isInstanceOf(StackOverflowError.class);
      assertThat(inside).hasValue(0);

      assertThat(engine.search(Position.start(), Limits.depth(2)).depth()).isEqualTo(2);
    }
  }
}
