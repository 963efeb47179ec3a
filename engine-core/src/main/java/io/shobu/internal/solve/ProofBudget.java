package io.shobu.internal.solve;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The nodes and time that one call of a {@link Prover} may spend. An interrupt ends it too. */
public final class ProofBudget {
  /** Few enough that a JVM which has compiled nothing yet still stops in good time. */
  private static final int NODES_BETWEEN_CHECKS = 1 << 9;

  private final Stopwatch watch = Stopwatch.createStarted();
  private final long maxNodes;
  private final long maxNanos;
  private volatile boolean stopped;
  private long nodes;
  private long stageNodes;
  private long stageNanos;
  private boolean spent;

  /** Starts the clock. */
  public ProofBudget(long maxNodes, long maxNanos) {
    this.maxNodes = maxNodes;
    this.maxNanos = maxNanos;
  }

  /** Any thread may call this. */
  public void stop() {
    stopped = true;
  }

  public Duration elapsed() {
    return watch.elapsed();
  }

  /** Begins a stage, which ends once a share of the whole is gone, or at a count of nodes. */
  void beginStage(double share, long mostNodes) {
    stageNodes = Math.min((long) (maxNodes * share), mostNodes);
    stageNanos = (long) (maxNanos * share);
    spent = false;
  }

  public long nodes() {
    return nodes;
  }

  long nodesLeft() {
    return Math.max(stageNodes - nodes, 0);
  }

  void countNode() {
    if (++nodes % NODES_BETWEEN_CHECKS == 0) {
      check();
    }
  }

  void addNodes(long count) {
    nodes += count;
  }

  /** The last answer of {@link #check}. */
  boolean isSpent() {
    return spent;
  }

  /** Whether the stage is over. */
  boolean check() {
    spent |=
        stopped
            || nodes >= stageNodes
            || Thread.currentThread().isInterrupted()
            || watch.elapsed(TimeUnit.NANOSECONDS) >= stageNanos;
    return spent;
  }
}
