package io.shobu.bench.jmh;

import io.shobu.rules.DrawRules;
import io.shobu.rules.MutablePosition;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Random games from the start, through the library. An operation is one turn. */
@OperationsPerInvocation(PlayoutBenchmark.TURNS)
public class PlayoutBenchmark extends Defaults {
  static final int TURNS = 10_000;

  /** Some random games would never end. */
  private static final int MAX_TURNS = DrawRules.standard().maxTurns();

  private final SplittableRandom random = new SplittableRandom(1);
  private final MutablePosition playout = MutablePosition.of(Position.start());

  /** By {@code legalTurns} and {@code play}. */
  @Benchmark
  public Position immutable() {
    Position position = Position.start();
    for (int i = 0; i < TURNS; i++) {
      List<Turn> turns = position.legalTurns();
      position =
          turns.isEmpty() || position.turnsPlayed() == MAX_TURNS
              ? Position.start()
              : position.play(turns.get(random.nextInt(turns.size())));
    }
    return position;
  }

  /** By {@link MutablePosition}. */
  @Benchmark
  public long mutable() {
    for (int i = 0; i < TURNS; i++) {
      if (playout.isOver() || playout.length() == MAX_TURNS) {
        playout.set(Position.start());
      }
      playout.play(playout.randomAction(random));
    }
    return playout.key();
  }
}
