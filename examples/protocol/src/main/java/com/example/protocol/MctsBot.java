package com.example.protocol;

import io.shobu.bot.Bot;
import io.shobu.bot.Bots;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import io.shobu.search.Score;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Monte Carlo tree search by PUCT, with the network's priors and values. It ignores draws. */
public final class MctsBot implements Bot {
  private static final double EXPLORATION = 1.5;

  /** How much worse than its parent a turn is taken to be until it is tried. */
  private static final double FIRST_PLAY_REDUCTION = 0.2;

  /** Each visit adds a node for every turn, so this bounds the memory. */
  private static final long MAX_VISITS = 10_000;

  private static final Network NETWORK = Network.bundled();

  public static void main(String[] arguments) {
    Bots.serve("MCTS", new MctsBot());
  }

  @Override
  public Turn choose(Game played, Limits limits) {
    long start = System.nanoTime();
    long nanos = limits.timeBudget().map(Duration::toNanos).orElse(Long.MAX_VALUE);
    long visits = Math.min(limits.nodes().orElse(MAX_VISITS), MAX_VISITS);
    Node root = new Node();
    do {
      root.visit(played.position());
    } while (root.visits < visits
        && System.nanoTime() - start < nanos
        && !Thread.currentThread().isInterrupted());
    return Collections.max(root.edges, Comparator.comparing(edge -> edge.node().visits)).turn();
  }

  private record Edge(Turn turn, double prior, Node node) {}

  private static final class Node {
    private final List<Edge> edges = new ArrayList<>();
    private int visits;
    private double total;

    /** Walks down to a leaf, and returns its value, from -1 to 1, for the side to move here. */
    double visit(Position position) {
      double value;
      if (edges.isEmpty()) {
        NETWORK.priors(position).forEach((turn, p) -> edges.add(new Edge(turn, p, new Node())));
        Score score = NETWORK.value(position);
        value = score.winChance() - score.lossChance();
      } else {
        Edge best = Collections.max(edges, Comparator.comparingDouble(this::urgency));
        value = -best.node().visit(position.play(best.turn()));
      }
      visits++;
      total += value;
      return value;
    }

    private double urgency(Edge edge) {
      Node next = edge.node();
      double value =
          next.visits == 0 ? total / visits - FIRST_PLAY_REDUCTION : -next.total / next.visits;
      return value + EXPLORATION * edge.prior() * Math.sqrt(visits) / (1 + next.visits);
    }
  }
}
