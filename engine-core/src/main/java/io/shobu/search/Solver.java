package io.shobu.search;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import io.shobu.BadInputException;
import io.shobu.internal.solve.Proof;
import io.shobu.internal.solve.Prover;
import io.shobu.rules.Position;
import java.time.Duration;
import java.util.function.LongPredicate;

/**
 * Proves forced wins: the shortest with {@link #solve}, or far longer ones with {@link #solveAny}.
 * It skips no defence and knows no draw rules.
 *
 * <pre>{@code
 * Solution solution = Solver.create().solve(position, Duration.ofSeconds(5));
 * if (solution.isWin()) {
 *   System.out.println(solution + ": " + solution.line());
 * }
 * }</pre>
 *
 * <p>A solver is not thread-safe: give each thread its own. It works on the calling thread, so it
 * needs no closing. Its memory is its table, in which later calls find what earlier ones proved.
 */
public final class Solver {
  private static final int DEFAULT_HASH_MEGABYTES = 16;

  private final Prover prover;

  private Solver(int megabytes) {
    prover = new Prover(Network.bundled().newEvaluator(), megabytes);
  }

  /** {@return a solver with a table of 16 MiB} */
  public static Solver create() {
    return create(DEFAULT_HASH_MEGABYTES);
  }

  /**
   * {@return a solver with a table of this many MiB}
   *
   * @throws IllegalArgumentException if the size is out of range or the heap cannot hold it
   */
  public static Solver create(int hashMegabytes) {
    checkInput(
        hashMegabytes >= 1 && hashMegabytes <= Engine.MAX_HASH_MEGABYTES,
        "the table's size must be from 1 to %s MiB, not %s",
        Engine.MAX_HASH_MEGABYTES,
        hashMegabytes);
    try {
      return new Solver(hashMegabytes);
    } catch (OutOfMemoryError e) {
      throw new BadInputException(
          "the Java heap has no room for a table of "
              + hashMegabytes
              + " MiB; raise it with the JVM's -Xmx option");
    }
  }

  /**
   * Looks for a forced win by either side, until it has one or the time is up. An interrupt ends it
   * as the time does, and leaves the thread's interrupt flag set.
   */
  public Solution solve(Position position, Duration time) {
    return solve(position, time, Prover.MAX_TURNS);
  }

  /**
   * Like {@link #solve(Position, Duration)}, looking no further than a win in {@code maxTurns} of
   * the winner's turns. Past 60 it is 60.
   *
   * @throws IllegalArgumentException if {@code maxTurns} is negative
   */
  public Solution solve(Position position, Duration time, int maxTurns) {
    requireNonNull(time);
    checkInput(maxTurns >= 0, "the count of turns cannot be negative: %s", maxTurns);
    Stopwatch watch = Stopwatch.createStarted();
    Proof proof = prover.prove(position, Math.min(maxTurns, Prover.MAX_TURNS), stop(watch, time));
    return new Solution(proof, watch.elapsed());
  }

  /**
   * Like {@link #solve(Position, Duration)}, but stops at the first proof that it finds, so the
   * winner may have a faster way. The network chooses the winner's turns, and every defence is
   * tried. The first call allocates 10 MiB beside the table.
   *
   * <p>To play a win out, ask the same solver again after each reply. The count of turns falls each
   * time, as long as the table holds the proof.
   */
  public Solution solveAny(Position position, Duration time) {
    requireNonNull(time);
    Stopwatch watch = Stopwatch.createStarted();
    return new Solution(prover.proveAny(position, stop(watch, time)), watch.elapsed());
  }

  private static LongPredicate stop(Stopwatch watch, Duration time) {
    return nodes -> Thread.currentThread().isInterrupted() || watch.elapsed().compareTo(time) >= 0;
  }
}
