package io.shobu.search;

import static io.shobu.BadInputException.checkInput;

import com.google.common.math.IntMath;
import io.shobu.internal.solve.Proof;
import io.shobu.internal.solve.ProofBudget;
import io.shobu.internal.solve.ProofTask;
import io.shobu.internal.solve.Prover;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.time.Duration;
import java.util.function.BiFunction;

/**
 * Proves forced wins: the shortest with {@link #solve}, or far longer ones with {@link #solveAny}.
 * It skips no defence. A win in a {@link Game} holds under its history and the draw rules given,
 * and a bare {@link Position} is solved with no draw rules.
 *
 * <pre>{@code
 * Solution solution = Solver.create().solve(position, Limits.nodes(10_000_000));
 * if (solution.isWin()) {
 *   System.out.println(solution + ": " + solution.line());
 * }
 * }</pre>
 *
 * <p>Of its {@link Limits} it obeys the time or clock, the nodes, the depth, and the mate, which
 * here bounds a win by either side. {@link #stop} ends a call early. So does an interrupt, which
 * leaves the thread's interrupt flag set. Without a limit of time, the same calls give the same
 * results on every machine.
 *
 * <p>A solver is not thread-safe: give each thread its own. It works on the calling thread, so it
 * needs no closing. Its memory is its table, in which later calls find what earlier ones proved.
 */
public final class Solver {
  private final Prover prover;
  private volatile ProofBudget latest = new ProofBudget(0, 0);

  private Solver(int megabytes) {
    prover = new Prover(Network.bundled().newEvaluator(), megabytes);
  }

  /** {@return a solver with a table of 16 MiB} */
  public static Solver create() {
    return create(Engine.DEFAULT_HASH_MEGABYTES);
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
    return EngineMemory.allocate(
        "a table of " + hashMegabytes + " MiB", () -> new Solver(hashMegabytes));
  }

  /** Like {@link #solve(Position, Limits)}, with a limit of time only. */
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
    checkInput(maxTurns >= 0, "the count of turns cannot be negative: %s", maxTurns);
    ProofTask task =
        new ProofTask(
            Game.from(position), DrawRules.none(), IntMath.saturatedMultiply(2, maxTurns));
    return run(prover::prove, task, limitsOf(time));
  }

  /** Like {@link #solve(Game, DrawRules, Limits)}, with no past and no draw rules. */
  public Solution solve(Position position, Limits limits) {
    return solve(Game.from(position), DrawRules.none(), limits);
  }

  /** Looks for the shortest forced win by either side, of up to 60 turns. */
  public Solution solve(Game game, DrawRules rules, Limits limits) {
    return run(prover::prove, task(game, rules, limits), limits);
  }

  /** Like {@link #solveAny(Position, Limits)}, with a limit of time only. */
  public Solution solveAny(Position position, Duration time) {
    return solveAny(position, limitsOf(time));
  }

  /** Like {@link #solveAny(Game, DrawRules, Limits)}, with no past and no draw rules. */
  public Solution solveAny(Position position, Limits limits) {
    return solveAny(Game.from(position), DrawRules.none(), limits);
  }

  /**
   * Stops at the first proof that it finds, so the winner may have a faster way. The network
   * chooses the winner's turns, and every defence is tried. The first call allocates up to 10 MiB
   * beside the table.
   *
   * <p>To play a win out, ask the same solver again after each reply. The count of turns falls each
   * time, as long as the table holds the proof.
   *
   * @throws IllegalArgumentException if the heap has no room for that first call
   */
  public Solution solveAny(Game game, DrawRules rules, Limits limits) {
    return run(prover::proveAny, task(game, rules, limits), limits);
  }

  /**
   * Gives the shortest win if it can, or else any. It shares the limits between {@code solve} and
   * {@code solveAny}, and {@link Solution#isShortest} tells which succeeded. In a heap too small
   * for {@code solveAny}, it is {@code solve}.
   */
  public Solution solveOrBound(Game game, DrawRules rules, Limits limits) {
    return run(prover::proveOrBound, task(game, rules, limits), limits);
  }

  /**
   * Makes the call that is under way return what it has proved so far. Any thread may call this. It
   * has no effect on a later call.
   */
  public void stop() {
    latest.stop();
  }

  /** Forgets all proofs, so that the next call goes as it would in a new solver. */
  public void clear() {
    prover.forget();
  }

  private Solution run(
      BiFunction<ProofTask, ProofBudget, Proof> search, ProofTask task, Limits limits) {
    checkInput(limits.turns().isEmpty(), "a solver tries every turn, and takes no choice of them");
    ProofBudget budget =
        new ProofBudget(
            limits.nodes().orElse(Long.MAX_VALUE),
            limits.timeBudget().map(Duration::toNanos).orElse(Long.MAX_VALUE));
    latest = budget;
    return new Solution(search.apply(task, budget), budget.nodes(), budget.elapsed());
  }

  private static ProofTask task(Game game, DrawRules rules, Limits limits) {
    int matePlies = IntMath.saturatedMultiply(2, limits.mate().orElse(Integer.MAX_VALUE));
    return new ProofTask(
        game, rules, Math.min(matePlies, limits.depth().orElse(Integer.MAX_VALUE)));
  }

  private static Limits limitsOf(Duration time) {
    return Limits.time(time).withOverhead(Duration.ZERO);
  }
}
