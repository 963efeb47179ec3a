package io.shobu.internal.solve;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;

/**
 * What to prove: a win in a game's last position that comes before any draw.
 *
 * <p>The fastest way to a win repeats no position. So a repetition can only spoil it at one of the
 * game's own positions that is one occurrence short of a draw, whatever line leads there.
 *
 * @param maxPlies the caller's limit on the length of a win
 */
public record ProofTask(Game game, DrawRules rules, int maxPlies) {
  /** A position as the searches hold it: the stones in the mover's view, and the side to move. */
  record Stones(long mine, long theirs, int side) {
    static Stones of(Position position) {
      return new Stones(
          MoverView.mine(position),
          MoverView.theirs(position),
          position.sideToMove() == Side.BLACK ? 0 : 1);
    }

    boolean areIn(BoardState state) {
      return mine == state.mine() && theirs == state.theirs() && side == state.side();
    }

    int count() {
      return Long.bitCount(mine | theirs);
    }
  }

  Position position() {
    return game.position();
  }

  /** The most plies that a win may take. */
  int horizon() {
    return Math.min(maxPlies, pliesToTurnLimit());
  }

  int pliesToTurnLimit() {
    return rules.maxTurns() == 0 ? Integer.MAX_VALUE : rules.maxTurns() - game.length();
  }

  /** The positions that can come up again, and would then draw the game. */
  ImmutableSet<Stones> drawnPositions() {
    int count = Stones.of(position()).count();
    Multiset<Stones> seen = HashMultiset.create();
    ImmutableSet.Builder<Stones> drawn = ImmutableSet.builder();
    for (Position past : game.positions()) {
      Stones stones = Stones.of(past);
      // A stone never returns, so nothing from before the last shove-off can come up again.
      if (stones.count() == count
          && seen.add(stones)
          && seen.count(stones) == rules.repetitions() - 1) {
        drawn.add(stones);
      }
    }
    return drawn.build();
  }
}
