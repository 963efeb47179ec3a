package io.shobu.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.json.NotABean;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a search has found, at its end or on the way. Immutable. */
@NotABean
public final class Analysis implements SearchInfo {
  private final ImmutableList<Line> lines;
  private final Score score;
  private final int depth;
  private final int selectiveDepth;
  private final long nodes;
  private final Duration time;
  private final int tablePermille;

  Analysis(
      ImmutableList<Line> lines,
      Score score,
      int depth,
      int selectiveDepth,
      long nodes,
      Duration time,
      int tablePermille) {
    this.lines = lines;
    this.score = score;
    this.depth = depth;
    this.selectiveDepth = selectiveDepth;
    this.nodes = nodes;
    this.time = time;
    this.tablePermille = tablePermille;
  }

  /**
   * {@return an analysis by something other than an {@link Engine}} Its selective depth is its
   * longest line's length, and its table is empty.
   *
   * @param lines best first
   * @throws IllegalArgumentException if there is no line
   */
  public static Analysis of(List<Line> lines, int depth, long nodes, Duration time) {
    checkArgument(!lines.isEmpty(), "an analysis has at least one line");
    int longest = lines.stream().mapToInt(line -> line.turns().size()).max().orElseThrow();
    return new Analysis(
        ImmutableList.copyOf(lines),
        lines.get(0).score(),
        depth,
        longest,
        nodes,
        requireNonNull(time),
        0);
  }

  /** {@return the turn to play; empty only if the position has no legal turn} */
  @Override
  public Optional<Turn> bestTurn() {
    return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(0).turns().get(0));
  }

  /** {@return the best line's score, or a win or loss in 0 if the game is over} */
  public Score score() {
    return score;
  }

  /**
   * {@return the best lines, best first} There are as many as {@link Limits#withLines} asked for,
   * if the position has that many turns with different results.
   */
  @Override
  public ImmutableList<Line> lines() {
    return lines;
  }

  /** {@return the depth of the last completed iteration, counting the turns of both sides} */
  @Override
  public int depth() {
    return depth;
  }

  /** {@return the length of the longest line looked at} */
  public int selectiveDepth() {
    return selectiveDepth;
  }

  /** {@return how many positions all threads together have visited} */
  @Override
  public long nodes() {
    return nodes;
  }

  /** {@return how long the search has run} */
  @Override
  public Duration time() {
    return time;
  }

  /** {@return how much of the table this search has filled, in thousandths} */
  public int tablePermille() {
    return tablePermille;
  }

  @Override
  public String toString() {
    return "depth " + depth + ", " + nodes + " nodes, " + (lines.isEmpty() ? score : lines.get(0));
  }
}
