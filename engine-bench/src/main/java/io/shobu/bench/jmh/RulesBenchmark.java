package io.shobu.bench.jmh;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Generating and playing turns. An operation is one position. */
@OperationsPerInvocation(Sample.SIZE)
public class RulesBenchmark extends Defaults {
  private final Sample sample = new Sample();
  private final int[] buffer = new int[Turns.MAX_PER_POSITION];
  private final BoardState state = new BoardState(new ThreatCache());
  private final Position[] positions = new Position[Sample.SIZE];
  private final Turn[] turns = new Turn[Sample.SIZE];

  /** Puts the sample in the public types. */
  @Setup
  public void unpack() {
    Arrays.setAll(positions, i -> Position.of(sample.mine[i], sample.theirs[i], Side.BLACK, 0));
    Arrays.setAll(turns, i -> MoverView.unpack(sample.turns[i], Side.BLACK));
  }

  /** All turns, packed in ints. */
  @Benchmark
  public void generate(Blackhole sink) {
    for (int i = 0; i < Sample.SIZE; i++) {
      sink.consume(Turns.generate(sample.mine[i], sample.theirs[i], 0, buffer));
    }
  }

  /** All turns, as the library's sorted list. */
  @Benchmark
  public void generateObjects(Blackhole sink) {
    for (Position position : positions) {
      sink.consume(position.legalTurns());
    }
  }

  /** One turn, on the bits. */
  @Benchmark
  public void play(Blackhole sink) {
    for (int i = 0; i < Sample.SIZE; i++) {
      sink.consume(Turns.moverAfter(sample.mine[i], sample.turns[i]));
      sink.consume(Turns.opponentAfter(sample.theirs[i], sample.turns[i]));
    }
  }

  /** One turn through the library, which checks it. */
  @Benchmark
  public void playObjects(Blackhole sink) {
    for (int i = 0; i < Sample.SIZE; i++) {
      sink.consume(positions[i].play(turns[i]));
    }
  }

  /** Both sides' threats, as the search finds them at each node. */
  @Benchmark
  public void surveyThreats(Blackhole sink) {
    for (int i = 0; i < Sample.SIZE; i++) {
      state.set(sample.mine[i], sample.theirs[i]);
      sink.consume(state.checks());
    }
  }
}
