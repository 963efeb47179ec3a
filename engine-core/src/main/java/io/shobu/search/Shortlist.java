package io.shobu.search;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Ordering;
import io.shobu.internal.board.Hashing;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The turns that occur to a rival with a rating. Its mistakes are the turns that it overlooks. */
final class Shortlist {
  private Shortlist() {}

  /**
   * Draws turns without replacement, by the Gumbel-top-k trick.
   *
   * @param odds the policy's, for each of the turns
   */
  static ImmutableList<Turn> draw(
      List<Turn> turns, double[] odds, RatingScale.Setting setting, long seed, Game game) {
    // Random's sequence is part of its specification, and so the same in every JVM.
    Random random = new Random(Hashing.of(Hashing.of(seed, game.length()), game.position().key()));
    double[] keys = new double[odds.length];
    for (int i = 0; i < keys.length; i++) {
      double gumbel = -StrictMath.log(-StrictMath.log(random.nextDouble()));
      keys[i] = setting.sharpness() * StrictMath.log(odds[i]) + gumbel;
    }
    int length = (int) (setting.turns() + random.nextDouble());
    return Ordering.<Integer>from((a, b) -> Double.compare(keys[a], keys[b]))
        .greatestOf(IntStream.range(0, keys.length).iterator(), length)
        .stream()
        .map(turns::get)
        .collect(ImmutableList.toImmutableList());
  }
}
