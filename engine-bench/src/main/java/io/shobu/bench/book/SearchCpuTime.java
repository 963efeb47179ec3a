package io.shobu.bench.book;

import io.shobu.search.Analysis;
import io.shobu.search.SearchListener;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The CPU time of a one-thread search from its first report on. The clock would overstate it on a
 * busy machine. A listener is the only code of ours that runs on the search's thread.
 */
final class SearchCpuTime implements SearchListener {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private @Nullable Thread searcher;
  private long startNanos;

  @Override
  public void onProgress(Analysis analysis) {
    if (searcher == null) {
      searcher = Thread.currentThread();
      startNanos = threads.getCurrentThreadCpuTime();
    }
  }

  /** Ask after the search, and before closing the engine ends its thread. */
  Duration elapsed() {
    return searcher == null
        ? Duration.ZERO
        : Duration.ofNanos(Math.max(0, threads.getThreadCpuTime(searcher.getId()) - startNanos));
  }
}
