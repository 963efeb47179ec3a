package io.shobu.bench.match;

/** Games won, drawn and lost by one party. */
record Tally(int wins, int draws, int losses) {
  static final Tally EMPTY = new Tally(0, 0, 0);

  static Tally ofGame(int halfPoints) {
    return new Tally(halfPoints == 2 ? 1 : 0, halfPoints == 1 ? 1 : 0, halfPoints == 0 ? 1 : 0);
  }

  Tally plus(Tally other) {
    return new Tally(wins + other.wins, draws + other.draws, losses + other.losses);
  }

  int games() {
    return wins + draws + losses;
  }

  double points() {
    return wins + draws / 2.0;
  }

  /** The share of the points, or one half before any game. */
  double score() {
    return games() == 0 ? 0.5 : points() / games();
  }

  @Override
  public String toString() {
    return "+" + wins + " =" + draws + " -" + losses;
  }
}
