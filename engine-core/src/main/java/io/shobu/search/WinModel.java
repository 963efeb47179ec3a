package io.shobu.search;

/** The chance of winning, by score and stones left. docs/training.md says how it was fitted. */
final class WinModel {
  static final int TYPICAL_STONES = 26;

  private static final int FEWEST_STONES = 8;

  /** How far ahead a side must be, in centi-units, to win as often as not: with many stones. */
  private static final double DRAW_MARGIN = 20;

  /** What the fewest stones add to that. */
  private static final double ENDING_DRAW_MARGIN = 200;

  /** The centi-units that multiply the odds of winning by e: with many stones. */
  private static final double SPREAD = 110;

  /** What the fewest stones add to that. */
  private static final double ENDING_SPREAD = -40;

  /** With so many more stones, a position is an ending by a factor of e less. */
  private static final double ENDING_STONES = 5;

  private WinModel() {}

  static double winChance(int centiUnits, int stones) {
    double ending = Math.exp(-Math.max(0, stones - FEWEST_STONES) / ENDING_STONES);
    double margin = DRAW_MARGIN + ENDING_DRAW_MARGIN * ending;
    return 1 / (1 + Math.exp((margin - centiUnits) / (SPREAD + ENDING_SPREAD * ending)));
  }
}
