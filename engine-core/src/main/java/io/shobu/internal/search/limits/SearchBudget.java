package io.shobu.internal.search.limits;

import com.google.common.base.Ticker;
import java.util.concurrent.atomic.AtomicLong;

/** The time and nodes that one search may spend, and its stop signal. Its threads share it. */
public final class SearchBudget {
  private final Ticker ticker;
  private final TimePlan plan;
  private final long maxNodes;
  private final long began;
  private final AtomicLong nodes = new AtomicLong();
  private volatile long clockStarted;
  private volatile boolean pondering;
  private volatile boolean stopped;
  private volatile boolean stageOver;
  private volatile double stageShare = 1;

  /**
   * Starts the clock.
   *
   * @param elapsed nanoseconds that have already gone
   * @param pondering whether time counts only from {@link #ponderHit}
   */
  public SearchBudget(
      Ticker ticker, TimePlan plan, long maxNodes, long elapsed, boolean pondering) {
    this.ticker = ticker;
    this.plan = plan;
    this.maxNodes = maxNodes;
    this.began = ticker.read() - elapsed;
    this.clockStarted = began;
    this.pondering = pondering;
  }

  /** A budget with no limit on time. */
  public static SearchBudget ofNodes(long maxNodes) {
    return new SearchBudget(Ticker.systemTicker(), TimePlan.UNLIMITED, maxNodes, 0, false);
  }

  public void stop() {
    stopped = true;
  }

  /**
   * Begins a stage of the search, which ends once this share of the whole budget is gone. Most
   * searches have one stage, with a share of 1.
   */
  public void beginStage(double share) {
    stageShare = share;
    stageOver = false;
  }

  /** Stops the threads of this stage, and leaves the rest of the budget to the next. */
  public void endStage() {
    stageOver = true;
  }

  public void ponderHit() {
    if (pondering) {
      clockStarted = ticker.read();
      pondering = false;
    }
  }

  public boolean isPondering() {
    return pondering;
  }

  /** Nanoseconds since the search was asked for. */
  public long elapsed() {
    return ticker.read() - began;
  }

  /** Nanoseconds that the search has taken from its clock, once it is not pondering. */
  public long used() {
    return ticker.read() - clockStarted;
  }

  /** The most that {@link #used} was meant to be, or {@link TimePlan#NEVER}. */
  public long deadline() {
    return plan.deadline();
  }

  public long nodes() {
    return nodes.get();
  }

  /** Adds to the nodes spent, and returns how many more may be: none, if the search must stop. */
  long spend(long visited) {
    long left = (long) (maxNodes * stageShare) - nodes.addAndGet(visited);
    return stopped || stageOver || hasUsed(plan.deadline()) ? 0 : Math.max(left, 0);
  }

  /** Whether to begin another iteration, given for how many the best turn has stayed the same. */
  public boolean allowsIteration(int stableIterations, boolean onlyTurn) {
    return !hasUsed(plan.lastStart(stableIterations, onlyTurn));
  }

  private boolean hasUsed(long nanos) {
    return nanos != TimePlan.NEVER && !pondering && used() >= nanos * stageShare;
  }
}
