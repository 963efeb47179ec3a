package io.shobu.search;

/** The chance of winning, by score and stones left. docs/training.md says how it was fitted. */
final class WinModel {
  static final int TYPICAL_STONES = 26;

  private static final int MOST_STONES = 32;
  private static final int FEWEST_STONES = 8;

  /** How far ahead a side must be, in centi-units, to win as often as not: with all stones. */
  private static final double DRAW_MARGIN = 3;

  /** What the fewest stones add to that. */
  private static final double ENDING_DRAW_MARGIN = 459;

  /** The centi-units that multiply the odds of winning by e: with all stones. */
  private static final double SPREAD = 102;

  /** What the fewest stones add to that. */
  private static final double ENDING_SPREAD = 45;

  /** The first stones that go make little difference, and the last ones much. */
  private static final double ENDING_POWER = 2.6;

  private WinModel() {}

  static double winChance(int centiUnits, int stones) {
    double gone = (double) (MOST_STONES - stones) / (MOST_STONES - FEWEST_STONES);
    double ending = Math.pow(gone, ENDING_POWER);
    double margin = DRAW_MARGIN + ENDING_DRAW_MARGIN * ending;
    return 1 / (1 + Math.exp((margin - centiUnits) / (SPREAD + ENDING_SPREAD * ending)));
  }
}
