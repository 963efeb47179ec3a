package io.shobu.bench.book;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.book.BookEdge;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookNode;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a book's next searches by drop-out expansion (Lincke, 2001). Each turn of a line has a
 * cost that grows with the score it gives up, and the cheapest lines are searched first. So good
 * lines go deep, and poor ones drop out early.
 *
 * <p>Lines are followed once for each side as the book's owner. The owner needs little more than
 * one good turn in a position, but must be ready for many of the opponent's. A cost is roughly the
 * negative logarithm of the chance that a game takes that turn.
 */
final class DropOut {
  /** The cost of the opponent's likeliest turn. It is what makes depth cost anything. */
  private static final double OPPONENT_COST = 0.8;

  /** The least cost of a turn of the owner's other than the one that it mostly plays. */
  private static final double DEVIATION_COST = 2;

  /** The centi-units given up that cost 1. */
  private static final double OPPONENT_SCALE = 70;

  private static final double OWNER_SCALE = 30;

  /** White must meet some fifty first turns, which would otherwise take most of the searches. */
  private static final double WHITE_OWNER_COST = 1.5;

  /** A further turn gets this fraction of the nodes, since a full search follows if it matters. */
  private static final int WIDENING_DIVISOR = 4;

  /** Below the cost of any line, so that the first turns are covered before anything else. */
  private static final double COVER_COST = -1;

  /** A position that a line reaches, to search or to go on from. */
  private record Step(double cost, Position position, Side owner, boolean isSearch) {}

  private final BookGraph graph;
  private final int nodes;
  private final int searchesToCover;
  private final Queue<Step> steps = new PriorityQueue<>(comparingDouble(Step::cost));
  private final Set<Map.Entry<Position, Side>> followed = new HashSet<>();
  private final Set<Position> offered = new HashSet<>();

  /**
   * Plans for a graph.
   *
   * @param nodes for the first search of a position
   * @param busy positions that are being searched, which it will not offer
   */
  DropOut(BookGraph graph, Position root, int nodes, Set<Position> busy) {
    this.graph = graph;
    this.nodes = nodes;
    offered.addAll(busy);
    searchesToCover = coverEveryTurn(root);
    steps.add(new Step(0, root, Side.BLACK, false));
    steps.add(new Step(WHITE_OWNER_COST, root, Side.WHITE, false));
  }

  /**
   * The cheapest search not yet offered, by Dijkstra's algorithm; empty if there is none.
   *
   * @param searchesLeft how many more the book may take. The root's searches follow one another, so
   *     some are kept for them, or other threads would use all up meanwhile
   */
  Optional<BookJob> next(int searchesLeft) {
    double maxCost = searchesLeft > searchesToCover ? Double.MAX_VALUE : COVER_COST;
    while (!steps.isEmpty() && steps.element().cost() <= maxCost) {
      Step step = steps.remove();
      BookNode node = graph.node(step.position());
      if (node != null && !step.isSearch()) {
        follow(step, node);
      } else if (offered.add(step.position())) {
        ImmutableList<Turn> turns = turnsToSearch(step.position(), node);
        if (!turns.isEmpty()) {
          return Optional.of(
              BookJob.of(step.position(), turns, node == null ? nodes : nodes / WIDENING_DIVISOR));
        }
      }
    }
    return Optional.empty();
  }

  /** Plans every first turn and a reply to each, and returns how many searches that still takes. */
  private int coverEveryTurn(Position root) {
    steps.add(new Step(COVER_COST, root, Side.BLACK, true));
    BookNode node = graph.node(root);
    List<BookEdge> unanswered =
        node == null
            ? List.of()
            : node.edges().stream().filter(edge -> edge.child() == null).toList();
    unanswered.forEach(edge -> steps.add(new Step(COVER_COST, edge.target(), Side.WHITE, true)));
    return 2 * turnsToSearch(root, node).size() + unanswered.size();
  }

  private static ImmutableList<Turn> turnsToSearch(Position position, @Nullable BookNode node) {
    return node == null ? BookGraph.turnsBeyond(position, Set.of()) : node.rest();
  }

  private void follow(Step step, BookNode node) {
    if (!followed.add(Map.entry(step.position(), step.owner())) || Scores.isDecided(node.score())) {
      return;
    }
    boolean isOwners = step.position().sideToMove() == step.owner();
    // Keeping to the turn with most lines stops small changes of score from scattering the work.
    BookEdge usual = Collections.max(node.nearlyBest(), comparingLong(BookEdge::variations));
    int rank = 0;
    for (BookEdge edge : node.edges()) {
      if (!Scores.isDecided(edge.score())) {
        double cost =
            isOwners && edge.equals(usual) ? 0 : cost(isOwners, rank, node.score() - edge.score());
        steps.add(new Step(step.cost() + cost, edge.target(), step.owner(), false));
      }
      rank++;
    }
    if (!Scores.isLoss(node.scoreOfRest())) {
      double cost = cost(isOwners, rank, node.score() - node.scoreOfRest());
      steps.add(new Step(step.cost() + cost, step.position(), step.owner(), true));
    }
  }

  /**
   * The cost of a turn.
   *
   * @param rank how many turns a search preferred to it. Opponents search too, and less deeply than
   *     the book, so they often play a turn that it has since refuted
   * @param loss the score given up; negative if the book's turns have proved worse than the rest
   *     looked
   */
  private static double cost(boolean isOwners, int rank, int loss) {
    double byScore =
        isOwners ? DEVIATION_COST + loss / OWNER_SCALE : OPPONENT_COST + loss / OPPONENT_SCALE;
    return Math.max(0, byScore + Math.log1p(rank));
  }
}
