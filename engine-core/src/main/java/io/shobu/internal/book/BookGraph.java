package io.shobu.internal.book;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.graph.Traverser;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The minimax graph that a book's searches make. Twins, transpositions and symmetric positions
 * share a node. Once built it never changes, so threads can share it.
 */
public final class BookGraph {
  private final ImmutableMap<Position, BookNode> nodes;

  public BookGraph(List<BookSearch> searches) {
    nodes =
        ImmutableMap.copyOf(
            Maps.transformValues(
                Multimaps.asMap(Multimaps.index(searches, BookSearch::position)), BookNode::new));
    for (BookNode node : nodes.values()) {
      node.edges().forEach(edge -> edge.link(nodes.get(edge.target())));
    }
    List<BookNode> childrenFirst =
        ImmutableList.copyOf(
            Traverser.forGraph(BookGraph::children).depthFirstPostOrder(nodes.values()));
    childrenFirst.forEach(BookNode::countVariations);
    backUp(childrenFirst);
  }

  /** The form in which a book holds a position: canonical, with no turns played. */
  public static Position entryOf(Position position) {
    return Position.of(
            position.bits(Side.BLACK), position.bits(Side.WHITE), position.sideToMove(), 0)
        .canonical();
  }

  /** One turn to each entry that follows a position and is not among those given. */
  public static ImmutableList<Turn> turnsBeyond(Position position, Set<Position> entries) {
    Set<Position> reached = new HashSet<>(entries);
    return position.distinctTurns().stream()
        .filter(turn -> reached.add(entryOf(position.play(turn))))
        .collect(toImmutableList());
  }

  /** The node of a position that is given as {@link #entryOf} gives it. */
  public @Nullable BookNode node(Position entry) {
    return nodes.get(entry);
  }

  /** The count of positions. */
  public int size() {
    return nodes.size();
  }

  /**
   * Value iteration. Every score begins as a draw and leaves it only if a side can force play to a
   * leaf, so a cycle that neither side will leave stays a draw, as repetition makes it in a game.
   */
  private static void backUp(List<BookNode> childrenFirst) {
    boolean changed = true;
    // A score passes through each node at most once, so further passes could only go round a cycle.
    for (int pass = 0; changed && pass <= childrenFirst.size(); pass++) {
      changed = false;
      for (BookNode node : childrenFirst) {
        changed |= node.backUp();
      }
    }
  }

  private static List<BookNode> children(BookNode node) {
    return node.edges().stream().map(BookEdge::child).filter(Objects::nonNull).toList();
  }
}
