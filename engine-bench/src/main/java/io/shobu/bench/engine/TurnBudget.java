package io.shobu.bench.engine;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ticker;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** How much a searcher in this process may think about each turn. */
@FunctionalInterface
public interface TurnBudget {
  SearchBudget start();

  /** A fixed count of nodes: games repeat exactly, but speed counts for nothing. */
  static TurnBudget nodes(long nodes) {
    checkInput(nodes >= 1, "the nodes for a turn must be at least 1, not %s", nodes);
    return () -> SearchBudget.ofNodes(nodes);
  }

  /** A fixed amount of the thread's own processor time, which other programs hardly disturb. */
  static TurnBudget processorTime(Duration time) {
    checkInput(time.compareTo(Duration.ZERO) > 0, "the time for a turn must be more than 0");
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    Ticker ticker =
        new Ticker() {
          @Override
          public long read() {
            return threads.getCurrentThreadCpuTime();
          }
        };
    return () ->
        new SearchBudget(ticker, TimePlan.fixed(time.toNanos(), 0), Long.MAX_VALUE, 0, false);
  }
}
