package io.shobu.bench.match.results;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/** One engine's results so far. */
public final class Standing {
  private final int engine;
  private final WinDrawLoss[] gamesByOpponent;
  private final Pentanomial[] pairsByOpponent;
  private final Multiset<Termination> losses = EnumMultiset.create(Termination.class);
  private final LongSummaryStatistics turnMicros = new LongSummaryStatistics();
  private long longestForfeitMicros;
  private final WinDrawLoss[] gamesBySide = {WinDrawLoss.EMPTY, WinDrawLoss.EMPTY};

  Standing(int engine, int engines) {
    this.engine = engine;
    gamesByOpponent = new WinDrawLoss[engines];
    pairsByOpponent = new Pentanomial[engines];
    Arrays.fill(gamesByOpponent, WinDrawLoss.EMPTY);
    Arrays.fill(pairsByOpponent, Pentanomial.EMPTY);
  }

  void addGame(PlayedGame game, Side side) {
    WinDrawLoss result = WinDrawLoss.ofGame(game.halfPoints(side));
    int opponent = game.pairing().engine(side.opponent());
    gamesByOpponent[opponent] = gamesByOpponent[opponent].plus(result);
    gamesBySide[side == Side.BLACK ? 0 : 1] = gamesAs(side).plus(result);
    losses.add(game.termination(), result.losses());
    if (result.losses() > 0) {
      longestForfeitMicros = Math.max(longestForfeitMicros, game.forfeitMicros());
    }
    boolean ours = Position.parse(game.pairing().opening()).sideToMove() == side;
    for (PlayedTurn turn : game.turns()) {
      if (ours) {
        turnMicros.accept(turn.micros());
      }
      ours = !ours;
    }
  }

  void addPair(int opponent, int halfPoints) {
    pairsByOpponent[opponent] = pairsByOpponent[opponent].plus(halfPoints);
  }

  public int engine() {
    return engine;
  }

  public WinDrawLoss games() {
    return gamesAs(Side.BLACK).plus(gamesAs(Side.WHITE));
  }

  public WinDrawLoss gamesAs(Side side) {
    return gamesBySide[side == Side.BLACK ? 0 : 1];
  }

  public WinDrawLoss gamesAgainst(int opponent) {
    return gamesByOpponent[opponent];
  }

  public Pentanomial pairs() {
    return Arrays.stream(pairsByOpponent).reduce(Pentanomial.EMPTY, Pentanomial::plus);
  }

  public Pentanomial pairsAgainst(int opponent) {
    return pairsByOpponent[opponent];
  }

  public int lossesBy(Termination termination) {
    return losses.count(termination);
  }

  public int forfeits() {
    return losses.elementSet().stream()
        .filter(Termination::isForfeit)
        .mapToInt(losses::count)
        .sum();
  }

  public long turns() {
    return turnMicros.getCount();
  }

  public double meanTurnMillis() {
    return turnMicros.getAverage() / 1000;
  }

  /** A turn that was forfeited counts here, though not in the mean. */
  public double longestTurnMillis() {
    return Math.max(longestForfeitMicros, turnMicros.getMax()) / 1000.0;
  }
}
