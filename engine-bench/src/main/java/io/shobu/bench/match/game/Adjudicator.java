package io.shobu.bench.match.game;

import io.shobu.rules.Side;
import io.shobu.search.Score;
import java.util.Optional;

/** Applies an {@link Adjudication} to one game. A turn without a score starts every count again. */
public final class Adjudicator {
  private final Adjudication rules;
  private int turnsPlayed;
  private int levelTurns;
  private int decidedTurns;
  private Side leader = Side.BLACK;

  public Adjudicator(Adjudication rules) {
    this.rules = rules;
  }

  /** Takes in a turn, with the mover's score for itself. */
  public void add(Side mover, Optional<Score> score) {
    turnsPlayed++;
    int lead = score.map(Score::centiUnits).orElse(0);
    Adjudication.Draw draw = rules.draw();
    boolean level =
        draw != null
            && score.isPresent()
            && score.get().turnsToWin().isEmpty()
            && Math.abs(lead) <= draw.score();
    levelTurns = level ? levelTurns + 1 : 0;

    Adjudication.Resign resign = rules.resign();
    boolean decided =
        resign != null
            && score.isPresent()
            && (score.get().turnsToWin().isPresent() || Math.abs(lead) >= resign.score());
    Side favoured = lead > 0 ? mover : mover.opponent();
    decidedTurns = decided ? (favoured == leader ? decidedTurns : 0) + 1 : 0;
    leader = favoured;
  }

  public Optional<Side> winner() {
    Adjudication.Resign resign = rules.resign();
    return resign != null && decidedTurns / 2 >= resign.turns()
        ? Optional.of(leader)
        : Optional.empty();
  }

  boolean isDraw() {
    Adjudication.Draw draw = rules.draw();
    return draw != null && turnsPlayed / 2 >= draw.after() && levelTurns / 2 >= draw.turns();
  }
}
