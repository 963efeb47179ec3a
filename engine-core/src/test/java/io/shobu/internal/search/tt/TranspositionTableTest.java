package io.shobu.internal.search.tt;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.Scores;
import io.shobu.internal.search.SearchTask;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  private final TranspositionTable table = new TranspositionTable(1);

  @Property(seed = "1", tries = 200)
  void givesBackWhatWasStored(
      @ForAll Random random,
      @ForAll @IntRange(min = -Scores.WIN, max = Scores.WIN) int score,
      @ForAll @IntRange(max = SearchTask.MAX_DEPTH) int depth) {
    long key = random.nextLong();
    int turn = random.nextInt(1 << Turns.BITS);
    table.age();

    table.store(key, TableEntry.of(turn, score, depth, TableEntry.LOWER_BOUND, false));

    long entry = table.probe(key);
    assertThat(List.of(TableEntry.turn(entry), TableEntry.score(entry), TableEntry.depth(entry)))
        .containsExactly(turn, score, depth);
    assertThat(TableEntry.hasBound(entry, TableEntry.LOWER_BOUND)).isTrue();
    assertThat(TableEntry.hasBound(entry, TableEntry.UPPER_BOUND)).isFalse();
    assertThat(table.probe(key ^ 1)).isEqualTo(TableEntry.NONE);
  }

  @Test
  void threadsThatFightOverABucketNeverReadAnotherPositionsEntry() {
    AtomicLong hits = new AtomicLong();
    long mixedUp =
        IntStream.range(0, 1_000_000)
            .parallel()
            .filter(
                i -> {
                  int key = 1 + i % 7;
                  table.store(key, TableEntry.of(key, key, 1, TableEntry.EXACT, false));
                  long entry = table.probe(1 + i % 5);
                  hits.addAndGet(entry == TableEntry.NONE ? 0 : 1);
                  return entry != TableEntry.NONE && TableEntry.score(entry) != 1 + i % 5;
                })
            .count();

    assertThat(mixedUp).isZero();
    assertThat(hits).hasValueGreaterThan(10_000);
  }

  @Test
  void fillsUpAndEmpties() {
    for (int i = 1; i < 500_000; i++) {
      table.store(Hashing.mix(i), TableEntry.of(1, 0, 1, TableEntry.EXACT, false));
    }
    assertThat(table.permille()).isGreaterThan(900);

    table.clear();

    assertThat(table.permille()).isZero();
  }
}
