package io.shobu.internal.book;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A position of the book, with at least one turn. Only building its graph changes it. */
public final class BookNode {
  /** Turns within this many centi-units of the best are nearly equal. */
  private static final int NEARLY_EQUAL = 15;

  private final ImmutableList<BookEdge> edges;
  private BookEdge best;
  private int score = Scores.DRAW;

  /** It is 1 until counted, so a line that comes round to this position again ends here. */
  private long variations = 1;

  BookNode(List<BookSearch> searches) {
    edges = searches.stream().map(BookEdge::new).collect(toImmutableList());
    best = edges.get(0);
  }

  public Position position() {
    return best.search().position();
  }

  /** The book's turns in the order found, which is the order that a search prefers them in. */
  public ImmutableList<BookEdge> edges() {
    return edges;
  }

  /**
   * The turns by score. Of those that tie, {@link #best} is first: another may go round a cycle.
   */
  public ImmutableList<BookEdge> ranked() {
    return ImmutableList.sortedCopyOf(
        Comparator.<BookEdge>comparingInt(edge -> -edge.score())
            .thenComparing(edge -> edge != best),
        edges);
  }

  public BookEdge best() {
    return best;
  }

  /** The backed-up score, for the mover. */
  public int score() {
    return score;
  }

  /** The last search's own score. By that search, no turn outside the book is better. */
  public int scoreOfRest() {
    return edges.get(edges.size() - 1).search().score();
  }

  /** The best turn and those nearly as good. Only the shortest wins are as good as a win. */
  public ImmutableList<BookEdge> nearlyBest() {
    int floor = best.score() - (Scores.isDecided(best.score()) ? 0 : NEARLY_EQUAL);
    return edges.stream().filter(edge -> edge.score() >= floor).collect(toImmutableList());
  }

  /** One turn to each position that no book turn leads to, counting its images as one. */
  public ImmutableList<Turn> rest() {
    Set<Position> reached = new HashSet<>();
    edges.forEach(edge -> reached.add(edge.target()));
    return BookGraph.turnsBeyond(position(), reached);
  }

  long variations() {
    return variations;
  }

  void countVariations() {
    variations = edges.stream().mapToLong(BookEdge::variations).reduce(0, LongMath::saturatedAdd);
  }

  /** Takes the best of the turns' scores, and returns whether that changed this one's. */
  boolean backUp() {
    // A tie keeps the turn that reached the score first: the other may only go round a cycle.
    for (BookEdge edge : edges) {
      if (edge.score() > best.score()) {
        best = edge;
      }
    }
    int before = score;
    score = best.score();
    // That every book turn loses proves nothing of the rest.
    if (Scores.isLoss(score) && scoreOfRest() > score && !rest().isEmpty()) {
      score = scoreOfRest();
    }
    return score != before;
  }
}
