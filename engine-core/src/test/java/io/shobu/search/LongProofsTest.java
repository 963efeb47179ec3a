package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Solver#solveAny}, checked by the oracle's rules. */
@Tag("slow")
class LongProofsTest {
  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  /** About half of what one core searches in the ten seconds that {@code shobu solve} allows. */
  private static final long MAX_NODES = 6_000_000;

  /** In the last position the search misses the quick win, and the solver proves a slow one. */
  private static final long MAX_NODES_FOR_LAST = 9_000_000;

  private static final int PLAYOUTS = 25;

  private final Solver solver = Solver.create(64);

  static List<String> longWins() throws IOException {
    return Positions.cases("long-wins.txt").stream().map(fields -> fields.get(0)).toList();
  }

  @ParameterizedTest
  @MethodSource("longWins")
  void provesALongWinSoon(String sfen) throws IOException {
    Solution solution = Solver.create().solveAny(Position.parse(sfen), FOREVER);

    assertThat(solution.toString()).startsWith("win within ");
    assertThat(solution.isShortest()).isFalse();
    assertThat(solution.nodes())
        .isLessThan(sfen.equals(Iterables.getLast(longWins())) ? MAX_NODES_FOR_LAST : MAX_NODES);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void aProofHoldsAgainstManyDefences(int index) throws IOException {
    String sfen = longWins().get(index);
    int bound = solver.solveAny(Position.parse(sfen), FOREVER).turnsToWin().orElseThrow();

    Random random = new Random(153);
    for (int i = 0; i < PLAYOUTS; i++) {
      playOut(new Oracle(sfen), bound, random, i);
    }
  }

  @Test
  void provesALongLoss() throws IOException {
    Position won = Position.parse(longWins().get(2));
    Position lost = won.play(Solver.create().solveAny(won, FOREVER).bestTurn().orElseThrow());

    Solution solution = solver.solveAny(lost, FOREVER);

    assertThat(solution.toString()).startsWith("loss within ");
    assertThat(solution.line()).hasSize(2 * solution.turnsToWin().orElseThrow());
    Oracle end = new Oracle(lost.toString());
    for (Turn turn : solution.line()) {
      end = end.turns().get(turn.toString());
    }
    assertThat(end.winner()).contains('B');
  }

  @Test
  void theSmallestTableIsEnough() throws IOException {
    Position position = Position.parse(longWins().get(2));

    Solution solution = Solver.create(1).solveAny(position, FOREVER);

    assertThat(solution.isWin()).isTrue();
    assertThat(position.legalTurns()).contains(solution.bestTurn().orElseThrow());
  }

  @Test
  void stopsWhenTheTimeIsUpOrOnAnInterrupt() {
    Solution late = solver.solveAny(Position.start(), Duration.ofMillis(200));
    Thread.currentThread().interrupt();
    Solution interrupted = solver.solveAny(Position.start(), FOREVER);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(List.of(late, interrupted))
        .allSatisfy(
            solution -> {
              assertThat(solution).hasToString("unknown");
              assertThat(Position.start().legalTurns()).contains(solution.bestTurn().orElseThrow());
            });
  }

  /**
   * The defender plays the proof's own longest defence, except for random turns that do not lose at
   * once: one in {@code stubbornness + 1}.
   */
  private void playOut(Oracle first, int bound, Random random, int stubbornness) {
    Oracle position = first;
    for (int left = bound; position.winner().isEmpty(); left--) {
      Solution solution = solver.solveAny(Position.parse(position.toString()), FOREVER);
      assertThat(solution.isWin()).as("%s", position).isTrue();
      assertThat(solution.turnsToWin().orElseThrow()).as("%s", position).isBetween(1, left);
      position = position.turns().get(solution.bestTurn().orElseThrow().toString());
      if (position.winner().isEmpty()) {
        boolean follows = solution.line().size() > 1 && random.nextInt(stubbornness + 1) > 0;
        position =
            follows
                ? position.turns().get(solution.line().get(1).toString())
                : randomDefence(position, random);
      }
    }
    assertThat(position.winner()).contains('B');
  }

  private static Oracle randomDefence(Oracle position, Random random) {
    List<Oracle> results = new ArrayList<>(position.turns().values());
    Collections.shuffle(results, random);
    return results.stream()
        .filter(result -> result.turns().values().stream().noneMatch(Oracle::moverHasLostABoard))
        .findFirst()
        .orElse(results.get(0));
  }
}
