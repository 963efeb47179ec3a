package io.shobu.bench.match.results;

import io.shobu.bench.stats.Pentanomial;
import java.util.ArrayList;
import java.util.List;

/** The totals after each round, thinned as they grow so that a chart's worth is kept. */
public final class PairHistory {
  private static final int MAX_POINTS = 400;

  /** Each engine's pairs after so many rounds. */
  public record Point(int rounds, List<Pentanomial> pairs) {}

  private final List<Point> points = new ArrayList<>();
  private int stride = 1;

  void add(Point point) {
    // The newest point is always there, but stays only if it is on the stride.
    if (!points.isEmpty() && points.get(points.size() - 1).rounds() % stride != 0) {
      points.remove(points.size() - 1);
    }
    if (points.size() >= MAX_POINTS) {
      stride *= 2;
      points.removeIf(kept -> kept.rounds() % stride != 0);
    }
    points.add(point);
  }

  List<Point> points() {
    return List.copyOf(points);
  }
}
