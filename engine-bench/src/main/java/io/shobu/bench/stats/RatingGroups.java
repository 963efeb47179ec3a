package io.shobu.bench.stats;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Which leads a tournament's scores can measure. Engines form a group if chains of points taken
 * lead from each to every other. Between two groups, all games went one way, so the lead has a
 * bound but no estimate.
 */
final class RatingGroups {
  private final boolean[][] reaches;

  RatingGroups(int engines, List<Ratings.Result> results) {
    reaches = new boolean[engines][engines];
    for (Ratings.Result result : results) {
      reaches[result.first()][result.second()] |= result.pairs().score() > 0;
      reaches[result.second()][result.first()] |= result.pairs().score() < 1;
    }
    // Warshall's transitive closure.
    for (int via = 0; via < engines; via++) {
      reaches[via][via] = true;
      for (boolean[] from : reaches) {
        for (int to = 0; from[via] && to < engines; to++) {
          from[to] |= reaches[via][to];
        }
      }
    }
  }

  /** Whether one engine took points from the other, or from one that did, and so on. */
  boolean reaches(int from, int to) {
    return reaches[from][to];
  }

  boolean together(int one, int other) {
    return reaches[one][other] && reaches[other][one];
  }

  /** An engine's group, named by its first member. */
  int groupOf(int engine) {
    int first = 0;
    while (!together(engine, first)) {
      first++;
    }
    return first;
  }

  /** Whether a third group lies between these two engines' groups. */
  boolean areApart(int one, int other) {
    return engines()
        .filter(via -> !together(via, one) && !together(via, other))
        .anyMatch(
            via ->
                (reaches[one][via] && reaches[via][other])
                    || (reaches[other][via] && reaches[via][one]));
  }

  /**
   * The engines that are left once those that won or lost everything against the rest are taken
   * out, again and again; or all engines, if that leaves none.
   */
  List<Integer> withoutPerfectScores() {
    List<Integer> left = engines().boxed().toList();
    for (int before = -1; left.size() != before; ) {
      List<Integer> field = left;
      before = field.size();
      left = field.stream().filter(engine -> tookAndGavePoints(engine, field)).toList();
    }
    return left.isEmpty() ? engines().boxed().toList() : left;
  }

  private boolean tookAndGavePoints(int engine, List<Integer> field) {
    return field.stream().anyMatch(other -> other != engine && reaches[engine][other])
        && field.stream().anyMatch(other -> other != engine && reaches[other][engine]);
  }

  private IntStream engines() {
    return IntStream.range(0, reaches.length);
  }
}
