package io.shobu.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Turns;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TableTest {
  private final Table table = new Table(1);

  @Property(seed = "1", tries = 200)
  void givesBackWhatWasStored(
      @ForAll Random random,
      @ForAll @IntRange(min = -Scores.WIN, max = Scores.WIN) int score,
      @ForAll @IntRange(max = Task.MAX_DEPTH) int depth) {
    long key = random.nextLong();
    int turn = random.nextInt(1 << Turns.BITS);
    table.age();

    table.store(key, Entry.of(turn, score, depth, Entry.LOWER_BOUND, false));

    long entry = table.probe(key);
    assertThat(List.of(Entry.turn(entry), Entry.score(entry), Entry.depth(entry)))
        .containsExactly(turn, score, depth);
    assertThat(Entry.hasBound(entry, Entry.LOWER_BOUND)).isTrue();
    assertThat(Entry.hasBound(entry, Entry.UPPER_BOUND)).isFalse();
    assertThat(table.probe(key ^ 1)).isEqualTo(Entry.NONE);
  }

  @Test
  void threadsThatFightOverABucketNeverReadAnotherPositionsEntry() {
    long mixedUp =
        IntStream.range(0, 1_000_000)
            .parallel()
            .filter(
                i -> {
                  int key = 1 + i % 7;
                  table.store(key, Entry.of(key, key, 1, Entry.EXACT, false));
                  long entry = table.probe(1 + i % 5);
                  return entry != Entry.NONE && Entry.score(entry) != 1 + i % 5;
                })
            .count();

    assertThat(mixedUp).isZero();
  }

  @Test
  void fillsUpAndEmpties() {
    for (int i = 1; i < 500_000; i++) {
      table.store(Hashing.mix(i), Entry.of(1, 0, 1, Entry.EXACT, false));
    }
    assertThat(table.permille()).isGreaterThan(900);

    table.clear();

    assertThat(table.permille()).isZero();
  }
}
