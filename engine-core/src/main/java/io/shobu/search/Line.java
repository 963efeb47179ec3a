package io.shobu.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.json.NotABean;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A turn, its score, and the play that is expected to follow. Immutable. */
@NotABean
public final class Line {
  private final Score score;
  private final ImmutableList<Turn> turns;

  Line(Score score, ImmutableList<Turn> turns) {
    this.score = score;
    this.turns = turns;
  }

  /**
   * {@return a line that something other than an {@link Engine} has found} The caller vouches that
   * the turns are legal.
   *
   * @throws IllegalArgumentException if there is no turn
   */
  public static Line of(Score score, List<Turn> turns) {
    checkArgument(!turns.isEmpty(), "a line has at least one turn");
    return new Line(requireNonNull(score), ImmutableList.copyOf(turns));
  }

  /** {@return how good the line is for the side that plays its first turn} */
  public Score score() {
    return score;
  }

  /** {@return the turns of both sides in order: at least one, and each legal after the last} */
  public ImmutableList<Turn> turns() {
    return turns;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Line line && score.equals(line.score) && turns.equals(line.turns);
  }

  @Override
  public int hashCode() {
    return Objects.hash(score, turns);
  }

  @Override
  public String toString() {
    return turns.stream().map(Turn::toString).collect(Collectors.joining(" ", score + ": ", ""));
  }
}
