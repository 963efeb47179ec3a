package io.shobu.search;

/** Hears of a search's progress. */
@FunctionalInterface
public interface SearchListener {
  /**
   * Called after each iteration; and in a search of more than 50 ms, also for each new best turn or
   * proof, and at least once a second. It is called on the search's own thread, which waits
   * meanwhile. It may stop the search, but cannot wait for its result: {@link Search#await} throws.
   * An exception is logged and the search goes on.
   */
  void onProgress(Analysis analysis);
}
