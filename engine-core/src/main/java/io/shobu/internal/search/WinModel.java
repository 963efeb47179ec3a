package io.shobu.internal.search;

/**
 * The chance of winning, by score and stones left. Margins and spreads are in centi-units.
 *
 * @param margin how far ahead a side must be to win as often as not, with all stones
 * @param endingMargin what the fewest stones add to that
 * @param spread the lead that multiplies the odds of winning by e, with all stones
 * @param endingSpread what the fewest stones add to that
 * @param endingPower above 1, since the first stones that go make little difference
 */
public record WinModel(
    double margin, double endingMargin, double spread, double endingSpread, double endingPower) {
  /** As {@code shobu-bench calibrate} fitted it. docs/training.md has the method. */
  public static final WinModel FITTED = new WinModel(14, 972, 98, 291, 2.85);

  public static final int TYPICAL_STONES = 26;

  private static final int MOST_STONES = 32;
  private static final int FEWEST_STONES = 8;

  public double winChance(int centiUnits, int stones) {
    double gone = (double) (MOST_STONES - stones) / (MOST_STONES - FEWEST_STONES);
    double ending = Math.pow(gone, endingPower);
    double shortfall = margin + endingMargin * ending - centiUnits;
    return 1 / (1 + Math.exp(shortfall / (spread + endingSpread * ending)));
  }

  public double drawChance(int centiUnits, int stones) {
    return 1 - winChance(centiUnits, stones) - winChance(-centiUnits, stones);
  }
}
