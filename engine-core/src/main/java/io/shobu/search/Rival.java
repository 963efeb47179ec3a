package io.shobu.search;

import static io.shobu.BadInputException.checkInput;

import io.shobu.internal.board.Hashing;
import io.shobu.internal.search.Noise;
import io.shobu.internal.search.SearchTask;
import io.shobu.json.NotABean;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The engine held back to a chosen strength, for {@link Limits#rival}. It has either a {@linkplain
 * #of level} or a {@linkplain #ofElo rating}. Immutable.
 */
@NotABean
public final class Rival {
  /** The highest rating. Later releases allow at least this. */
  public static final int MAX_ELO = RatingScale.MAX_ELO;

  /** Leaves a margin below the three seconds that a level promises. */
  private static final Duration LEVEL_TIME = Duration.ofMillis(2500);

  /** The same below the second that a rating promises. Its nodes take a small part of it. */
  private static final Duration RATING_TIME = Duration.ofMillis(900);

  /** The largest misjudgement, in centi-units, from level 1 up. The last holds for all above. */
  private static final int[] NOISE = {2000, 1300, 900, 620, 430, 290, 180, 50, 25};

  private final int level;
  private final RatingScale.@Nullable Setting rating;
  private final long seed;

  private Rival(int level, RatingScale.@Nullable Setting rating, long seed) {
    this.level = level;
    this.rating = rating;
    this.seed = seed;
  }

  /**
   * {@return the rival of a level} Level n searches n turns ahead, counting both sides', and
   * misjudges positions by seeded amounts that shrink as n grows. It replies within three seconds.
   *
   * @param level 1 or more; there is no top level
   * @param seed give each game its own, so that the same turns do not win twice
   */
  public static Rival of(int level, long seed) {
    checkInput(level >= 1, "a rival's level must be at least 1, not %s", level);
    return new Rival(level, null, seed);
  }

  /**
   * {@return the rival of a rating} It considers only some turns, most often the natural ones, and
   * searches those on one thread. It replies within a second.
   *
   * @param elo from 0, a player who picks at random, to {@link #MAX_ELO}. It is not a human scale
   * @param seed give each game its own, so that the same turns do not win twice
   */
  public static Rival ofElo(int elo, long seed) {
    checkInput(
        elo >= 0 && elo <= MAX_ELO, "a rival's rating must be from 0 to %s, not %s", MAX_ELO, elo);
    return new Rival(0, RatingScale.at(elo), seed);
  }

  /** {@return the rival's rating, or empty if it has a level} */
  public OptionalInt elo() {
    return rating == null ? OptionalInt.empty() : OptionalInt.of(rating.elo());
  }

  /** {@return how many turns ahead the rival searches, or 0 if it has a rating} */
  public int level() {
    return level;
  }

  /** {@return the seed of its misjudgements} */
  public long seed() {
    return seed;
  }

  /**
   * {@return whether a search by this rival ended before its depth or its nodes, with the result
   * still open}
   */
  public boolean wasCutShort(Analysis analysis) {
    return analysis.depth() < depth()
        && analysis.nodes() < nodes()
        && analysis.score().turnsToWin().isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rival rival
        && level == rival.level
        && elo().equals(rival.elo())
        && seed == rival.seed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(level, elo(), seed);
  }

  @Override
  public String toString() {
    return (rating == null ? "level " + level : "Elo " + rating.elo()) + ", seed " + seed;
  }

  Optional<RatingScale.Setting> rating() {
    return Optional.ofNullable(rating);
  }

  int depth() {
    return rating == null ? Math.min(level, SearchTask.MAX_DEPTH) : SearchTask.MAX_DEPTH;
  }

  long nodes() {
    return rating == null ? Long.MAX_VALUE : Math.round(rating.nodes());
  }

  Duration time() {
    return rating == null ? LEVEL_TIME : RATING_TIME;
  }

  /** A rating has no misjudgements, but its seed too keeps out what stronger searches stored. */
  Noise noise() {
    return rating == null
        ? new Noise(NOISE[Math.min(level, NOISE.length) - 1], Hashing.of(seed + 1, level))
        : new Noise(0, Hashing.of(seed + 1, ~rating.elo()));
  }
}
