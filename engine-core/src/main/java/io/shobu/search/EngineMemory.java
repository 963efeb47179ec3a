package io.shobu.search;

import io.shobu.BadInputException;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.LazySmp;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine's memory. A change builds the new memory beside the old, so that a change which the
 * heap cannot hold leaves the engine as it was.
 */
record EngineMemory(
    TranspositionTable table,
    int threads,
    Network network,
    @Nullable Evaluation evaluation,
    LazySmp smp) {
  private static final long MEGABYTE = 1 << 20;

  /** Kept free for everything else that the program does. */
  private static final int HEADROOM_MEGABYTES = 24;

  static EngineMemory create(
      int hashMegabytes, int threads, Network network, @Nullable Evaluation evaluation) {
    return around(newTable(hashMegabytes), threads, network, evaluation);
  }

  EngineMemory withHash(int megabytes) {
    return create(megabytes, threads, network, evaluation);
  }

  EngineMemory withThreads(int count) {
    return count == threads ? this : around(table, count, network, evaluation);
  }

  EngineMemory withNetwork(Network other) {
    EngineMemory changed = around(table, threads, other, evaluation);
    changed.smp.clear();
    return changed;
  }

  private static EngineMemory around(
      TranspositionTable table, int threads, Network network, @Nullable Evaluation evaluation) {
    Supplier<Evaluator> evaluators =
        () ->
            evaluation == null
                ? network.newEvaluator()
                : new CallersEvaluator(evaluation, network.newEvaluator());
    Parameters parameters = evaluation == null ? Parameters.DEFAULT : CallersEvaluator.PARAMETERS;
    LazySmp smp =
        allocate(threads + " threads", () -> new LazySmp(threads, table, evaluators, parameters));
    return new EngineMemory(table, threads, network, evaluation, smp);
  }

  private static TranspositionTable newTable(int megabytes) {
    String what = "a table of " + megabytes + " MiB";
    if (megabytes > 1 && megabytes + HEADROOM_MEGABYTES > heapMegabytes()) {
      throw tooBig(what);
    }
    return allocate(what, () -> new TranspositionTable(megabytes));
  }

  static <T> T allocate(String what, Supplier<T> allocation) {
    try {
      return allocation.get();
    } catch (OutOfMemoryError e) {
      throw tooBig(what);
    }
  }

  private static BadInputException tooBig(String what) {
    return new BadInputException(
        "the Java heap of "
            + heapMegabytes()
            + " MiB has no room for "
            + what
            + "; raise it with the JVM's -Xmx option");
  }

  private static long heapMegabytes() {
    return Runtime.getRuntime().maxMemory() / MEGABYTE;
  }
}
