package io.shobu.bench.match.results;

/** Games won, drawn and lost by one party. */
public record WinDrawLoss(int wins, int draws, int losses) {
  static final WinDrawLoss EMPTY = new WinDrawLoss(0, 0, 0);

  static WinDrawLoss ofGame(int halfPoints) {
    return new WinDrawLoss(
        halfPoints == 2 ? 1 : 0, halfPoints == 1 ? 1 : 0, halfPoints == 0 ? 1 : 0);
  }

  WinDrawLoss plus(WinDrawLoss other) {
    return new WinDrawLoss(wins + other.wins, draws + other.draws, losses + other.losses);
  }

  public int games() {
    return wins + draws + losses;
  }

  /** The share of the points, or one half before any game. */
  public double score() {
    return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
  }

  @Override
  public String toString() {
    return "+" + wins + " =" + draws + " -" + losses;
  }
}
