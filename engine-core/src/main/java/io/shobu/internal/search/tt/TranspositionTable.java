package io.shobu.internal.search.tt;

import java.util.Arrays;

/**
 * The transposition table, shared by threads without locks. A slot is two longs, an {@link
 * TableEntry} and the key XOR that entry, so one that two threads wrote at once matches no key.
 */
public final class TranspositionTable {
  /** The most that one Java array can hold, rounded down. */
  public static final int MAX_MEGABYTES = 16_000;

  private static final int LONGS_PER_MEGABYTE = (1 << 20) / Long.BYTES;
  private static final int SLOT_LONGS = 2;
  private static final int BUCKET_LONGS = 2 * SLOT_LONGS;
  private static final int PERMILLE = 1000;

  /** How many plies of depth an entry loses for each search that has begun since. */
  private static final int AGE_PENALTY = 4;

  /** A result this much shallower than the stored one for its position is not worth more. */
  private static final int SHALLOWER_LIMIT = 4;

  private final long[] slots;
  private final int buckets;
  private int generation;

  public TranspositionTable(int megabytes) {
    slots = new long[megabytes * LONGS_PER_MEGABYTE];
    buckets = slots.length / BUCKET_LONGS;
  }

  public void clear() {
    Arrays.fill(slots, 0);
    generation = 0;
  }

  /** Marks all that is stored as older than what comes next. */
  public void age() {
    generation = (generation + 1) & TableEntry.GENERATION_MASK;
  }

  /** The entry for a position, or {@link TableEntry#NONE}. */
  public long probe(long key) {
    int slot = bucketOf(key);
    long first = slots[slot];
    if ((first ^ slots[slot + 1]) == key) {
      return first;
    }
    long second = slots[slot + SLOT_LONGS];
    return (second ^ slots[slot + SLOT_LONGS + 1]) == key ? second : TableEntry.NONE;
  }

  /** Stores an entry over the same position's, or else over the less useful of its bucket. */
  public void store(long key, long entry) {
    int slot = slotFor(key);
    long old = slots[slot];
    if ((old ^ slots[slot + 1]) == key && outranks(old, entry)) {
      return;
    }
    long stamped = TableEntry.withGeneration(entry, generation);
    slots[slot] = stamped;
    slots[slot + 1] = stamped ^ key;
  }

  /** How full of the present search's entries the table is, in thousandths, by a sample. */
  public int permille() {
    int used = 0;
    for (int i = 0; i < PERMILLE; i++) {
      long entry = slots[i * SLOT_LONGS];
      used += entry != TableEntry.NONE && TableEntry.generation(entry) == generation ? 1 : 0;
    }
    return used;
  }

  private boolean outranks(long old, long entry) {
    return TableEntry.generation(old) == generation
        && TableEntry.depth(old) >= TableEntry.depth(entry) + SHALLOWER_LIMIT
        && !TableEntry.hasBound(entry, TableEntry.EXACT)
        && !TableEntry.isFullWidth(entry);
  }

  private int slotFor(long key) {
    int first = bucketOf(key);
    int second = first + SLOT_LONGS;
    if ((slots[first] ^ slots[first + 1]) == key) {
      return first;
    }
    if ((slots[second] ^ slots[second + 1]) == key) {
      return second;
    }
    return usefulness(slots[first]) <= usefulness(slots[second]) ? first : second;
  }

  private int usefulness(long entry) {
    int age = (generation - TableEntry.generation(entry)) & TableEntry.GENERATION_MASK;
    return TableEntry.depth(entry) - AGE_PENALTY * age;
  }

  private int bucketOf(long key) {
    return (int) (((key >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * BUCKET_LONGS;
  }
}
