package io.shobu.bench.jmh;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.search.tt.TableEntry;
import io.shobu.internal.search.tt.TranspositionTable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One probe or store at a random place in a full table. */
public class TableBenchmark extends Defaults {
  private static final int SLOTS_PER_MEGABYTE = 1 << 16;
  private static final long ENTRY = TableEntry.of(1, 0, 1, TableEntry.EXACT, false);

  /** The table's size. */
  @Param({"16", "256"})
  public int megabytes;

  @SuppressWarnings("NullAway.Init")
  private TranspositionTable table;

  private int keys;
  private int next;

  /** Offers the table twice as many keys as it holds, so that about half of the probes miss. */
  @Setup
  public void fill() {
    table = new TranspositionTable(megabytes);
    keys = 2 * megabytes * SLOTS_PER_MEGABYTE;
    for (int i = 0; i < keys; i++) {
      store();
    }
  }

  /** Looks a position up. */
  @Benchmark
  public long probe() {
    return table.probe(nextKey());
  }

  /** Stores a position, usually over another. */
  @Benchmark
  public void store() {
    table.store(nextKey(), ENTRY);
  }

  private long nextKey() {
    next = next == keys ? 1 : next + 1;
    return Hashing.mix(next);
  }
}
