package io.shobu.bench.selfplay;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.internal.search.LazySmp;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * Simulates a core for each thread of one search, on a single core. Only the thread that holds the
 * baton runs, and it passes the baton on once it is a leg ahead of another. The search's clock
 * counts the holder's own nodes, so the result is the same on every machine. What the threads would
 * cost each other in caches and memory is left out.
 */
final class Baton extends Ticker {
  /** The nodes by which a thread may lead. */
  private static final int LEG = 64;

  private static final long FINISHED = Long.MAX_VALUE;

  private static final Executor POOL =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-simulated-%d").build());

  private final List<Semaphore> turnsToRun;

  // Only the holder touches these, and the semaphores order one holder after another.
  private final long[] nodes;
  private long charged;
  private int holder;
  private boolean running;

  private final SearchBudget budget;

  private Baton(int threads, long nodesEach) {
    turnsToRun = Stream.generate(() -> new Semaphore(0)).limit(threads).toList();
    nodes = new long[threads];
    budget =
        new SearchBudget(this, new TimePlan(TimePlan.NEVER, nodesEach), Long.MAX_VALUE, 0, false);
  }

  /** Searches with a baton of its own, and so many nodes for each thread. */
  static SearchResult search(LazySmp smp, SearchTask task, long nodesEach) {
    Baton baton = new Baton(smp.threads(), nodesEach);
    baton.turnsToRun.get(0).release();
    return smp.search(task, baton.budget, POOL, result -> {}, baton::runInTurn);
  }

  /** A search reads its clock after every few nodes, which is where the baton is passed. */
  @Override
  public long read() {
    int self = holder;
    if (running) {
      charge();
      if (nodes[self] - nodes[hindmost()] >= LEG) {
        pass();
        turnsToRun.get(self).acquireUninterruptibly();
      }
    }
    return nodes[self];
  }

  private void runInTurn(Runnable work, int thread) {
    turnsToRun.get(thread).acquireUninterruptibly();
    running = true;
    try {
      work.run();
    } finally {
      charge();
      nodes[thread] = FINISHED;
      running = nodes[hindmost()] != FINISHED;
      pass();
    }
  }

  private void charge() {
    nodes[holder] += budget.nodes() - charged;
    charged = budget.nodes();
  }

  private void pass() {
    holder = hindmost();
    turnsToRun.get(holder).release();
  }

  private int hindmost() {
    int hindmost = 0;
    for (int thread = 1; thread < nodes.length; thread++) {
      hindmost = nodes[thread] < nodes[hindmost] ? thread : hindmost;
    }
    return hindmost;
  }
}
