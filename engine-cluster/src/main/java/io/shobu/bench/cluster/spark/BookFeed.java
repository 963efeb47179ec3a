package io.shobu.bench.cluster.spark;

import io.shobu.bench.book.BookGrowth;
import io.shobu.bench.book.BookJob;
import java.io.IOException;
import java.util.Optional;

/** Hands out a book's searches, and saves the results that come back. */
record BookFeed(BookGrowth growth) implements Driver.Feed<byte[]> {
  private record SearchTask(BookJob job) implements Task<byte[]> {
    @Override
    public byte[] run() throws InterruptedException {
      return job.run();
    }
  }

  @Override
  public Optional<Task<byte[]>> next(int cores) {
    return growth.next().map(SearchTask::new);
  }

  @Override
  public void accept(byte[] result) throws IOException {
    growth.accept(result);
  }
}
