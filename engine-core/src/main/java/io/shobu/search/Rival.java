package io.shobu.search;

import static io.shobu.BadInputException.checkInput;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.search.Noise;
import io.shobu.internal.search.SearchTask;
import io.shobu.json.NotABean;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An opponent of a chosen strength, for {@link Limits#rival}. Level n searches n turns ahead,
 * counting both sides', and misjudges positions by seeded amounts that shrink as n grows. It
 * replies within three seconds at any level. Immutable.
 */
@NotABean
public final class Rival {
  /** Leaves a margin below the three seconds that are promised. */
  static final Duration MAX_TIME = Duration.ofMillis(2500);

  /** The largest misjudgement, in centi-units, from level 1 up. The last holds for all above. */
  private static final int[] NOISE = {2000, 1300, 900, 620, 430, 290, 180, 50, 25};

  private final int level;
  private final long seed;

  private Rival(int level, long seed) {
    this.level = level;
    this.seed = seed;
  }

  /**
   * {@return the rival of a level}
   *
   * @param level 1 or more; there is no top level
   * @param seed give each game its own, so that the same turns do not win twice
   */
  public static Rival of(int level, long seed) {
    checkInput(level >= 1, "a rival's level must be at least 1, not %s", level);
    return new Rival(level, seed);
  }

  /** {@return how many turns ahead the rival searches} */
  public int level() {
    return level;
  }

  /** {@return the seed of its misjudgements} */
  public long seed() {
    return seed;
  }

  /** {@return whether a search by this rival ended before its depth, with the result still open} */
  public boolean wasCutShort(Analysis analysis) {
    return analysis.depth() < depth() && analysis.score().turnsToWin().isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rival rival && level == rival.level && seed == rival.seed;
  }

  @Override
  public int hashCode() {
    return 31 * level + Long.hashCode(seed);
  }

  @Override
  public String toString() {
    return "level " + level + ", seed " + seed;
  }

  int depth() {
    return Math.min(level, SearchTask.MAX_DEPTH);
  }

  Noise noise() {
    return new Noise(NOISE[Math.min(level, NOISE.length) - 1], Hashing.of(seed + 1, level));
  }
}
