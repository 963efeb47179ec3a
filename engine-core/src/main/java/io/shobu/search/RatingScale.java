package io.shobu.search;

import com.google.common.collect.ImmutableList;

/**
 * How a rival of each rating plays. It draws a shortlist of turns from the policy, and searches for
 * the best of them. docs/rivals.md says how the scale is measured.
 */
final class RatingScale {
  /**
   * One point of the scale.
   *
   * @param sharpness the inverse of the policy's temperature; at 0 all turns are as likely
   * @param turns the mean length of the shortlist
   * @param nodes the search's budget
   */
  record Setting(int elo, double sharpness, double turns, double nodes) {}

  private static final ImmutableList<Setting> MEASURED =
      ImmutableList.of(
          new Setting(0, 0, 1, 100),
          new Setting(200, 0.057, 1, 100),
          new Setting(400, 0.116, 1, 100),
          new Setting(600, 0.179, 1, 100),
          new Setting(800, 0.251, 1, 100),
          new Setting(1000, 0.342, 1, 100),
          new Setting(1200, 0.452, 1, 100),
          new Setting(1400, 0.58, 1, 100),
          new Setting(1600, 0.765, 1, 100),
          new Setting(1800, 1, 1.08, 100),
          new Setting(2000, 1, 1.72, 100),
          new Setting(2200, 1, 2.7, 127),
          new Setting(2400, 1, 4.3, 230),
          new Setting(2600, 1, 6.6, 460),
          new Setting(2800, 1, 9.9, 920),
          new Setting(3000, 1, 15.3, 2000));

  static final int MAX_ELO = 3000;

  private RatingScale() {}

  /** The setting for a rating, between the two measured ones around it. */
  static Setting at(int elo) {
    int next = 1;
    while (MEASURED.get(next).elo() < elo) {
      next++;
    }
    Setting low = MEASURED.get(next - 1);
    Setting high = MEASURED.get(next);
    double share = (double) (elo - low.elo()) / (high.elo() - low.elo());
    return new Setting(
        elo,
        low.sharpness() + share * (high.sharpness() - low.sharpness()),
        geometric(low.turns(), high.turns(), share),
        geometric(low.nodes(), high.nodes(), share));
  }

  /** Strength grows with the logarithm of effort. StrictMath is the same on every machine. */
  private static double geometric(double low, double high, double share) {
    return low * StrictMath.pow(high / low, share);
  }
}
