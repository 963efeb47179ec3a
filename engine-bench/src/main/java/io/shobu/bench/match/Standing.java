package io.shobu.bench.match;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.match.play.PlayedTurn;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/** One engine's results so far. */
final class Standing {
  private final int engine;
  private final Tally[] gamesByOpponent;
  private final Pentanomial[] pairsByOpponent;
  private final Multiset<Ending> losses = EnumMultiset.create(Ending.class);
  private final LongSummaryStatistics turnMicros = new LongSummaryStatistics();
  private Tally asBlack = Tally.EMPTY;
  private Tally asWhite = Tally.EMPTY;

  Standing(int engine, int engines) {
    this.engine = engine;
    gamesByOpponent = new Tally[engines];
    pairsByOpponent = new Pentanomial[engines];
    Arrays.fill(gamesByOpponent, Tally.EMPTY);
    Arrays.fill(pairsByOpponent, Pentanomial.EMPTY);
  }

  void addGame(PlayedGame game, Side side) {
    Tally result = Tally.ofGame(game.halfPoints(side));
    int opponent = game.fixture().engine(side.opponent());
    gamesByOpponent[opponent] = gamesByOpponent[opponent].plus(result);
    if (side == Side.BLACK) {
      asBlack = asBlack.plus(result);
    } else {
      asWhite = asWhite.plus(result);
    }
    losses.add(game.ending(), result.losses());
    boolean ours = Position.parse(game.fixture().opening()).sideToMove() == side;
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

  int engine() {
    return engine;
  }

  Tally games() {
    return asBlack.plus(asWhite);
  }

  Tally gamesAs(Side side) {
    return side == Side.BLACK ? asBlack : asWhite;
  }

  Tally gamesAgainst(int opponent) {
    return gamesByOpponent[opponent];
  }

  Pentanomial pairs() {
    return Arrays.stream(pairsByOpponent).reduce(Pentanomial.EMPTY, Pentanomial::plus);
  }

  Pentanomial pairsAgainst(int opponent) {
    return pairsByOpponent[opponent];
  }

  int lossesBy(Ending ending) {
    return losses.count(ending);
  }

  int forfeits() {
    return losses.elementSet().stream().filter(Ending::isForfeit).mapToInt(losses::count).sum();
  }

  long turns() {
    return turnMicros.getCount();
  }

  double meanTurnMillis() {
    return turnMicros.getAverage() / 1000;
  }

  double longestTurnMillis() {
    return Math.max(0, turnMicros.getMax()) / 1000.0;
  }
}
