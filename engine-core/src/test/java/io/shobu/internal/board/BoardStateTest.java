package io.shobu.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoardStateTest {
  /** Shared by all tries, so that the cache is tested along with what it holds. */
  private final BoardState state = new BoardState(new ThreatCache());

  @Property(seed = "1", tries = 1000)
  void knowsWhatEachSideCanDo(@ForAll(supplier = Positions.Live.class) Position position) {
    Oracle oracle = look(position);

    check(state.mover(), oracle);
    check(state.opponent(), oracle.pass());
  }

  @Property(seed = "2", tries = 400)
  void seesWinsAndChecks(@ForAll(supplier = Positions.Live.class) Position position) {
    Oracle oracle = look(position);

    assertThat(state.isLost()).isFalse();
    assertThat(state.checks() != 0).isEqualTo(takesALastStone(oracle.pass()));
    assertThat(state.canWinNow()).isEqualTo(takesALastStone(oracle));
    if (state.canWinNow()) {
      Turn winning = MoverView.unpack(state.winningTurn(), Side.BLACK);
      assertThat(oracle.turns().get(winning.toString()).moverHasLostABoard()).isTrue();
      state.setAfter(state, state.winningTurn());
      assertThat(state.isLost()).isTrue();
    }
  }

  @Test
  void havingNoTurnIsALoss() {
    look(Positions.BLOCKED);

    assertThat(state.isLost()).isTrue();
  }

  /** The mover's view is the position with Black to move. */
  private Oracle look(Position position) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
    return new Oracle(Position.of(state.mine(), state.theirs(), Side.BLACK, 0).toString());
  }

  private static boolean takesALastStone(Oracle oracle) {
    return oracle.turns().values().stream().anyMatch(Oracle::moverHasLostABoard);
  }

  private static void check(AttackMasks masks, Oracle oracle) {
    long attacks = 0;
    long shoves = 0;
    long shoveOffs = 0;
    long victims = 0;
    List<Oracle.Stroke> strokes = oracle.attacks();
    for (Oracle.Stroke attack : strokes) {
      int steps = oracle.stepsToVictim(attack);
      if (oracle.shovesOff(attack)) {
        victims |=
            1L << Square.of(attack.board(), attack.fileAt(steps), attack.rankAt(steps)).index();
      }
      if (strokes.stream().anyMatch(passive -> oracle.goTogether(passive, attack))) {
        int vector =
            Vectors.spanning(attack.files() * attack.length(), attack.ranks() * attack.length());
        long bit = 1L << (Vectors.COUNT * attack.board() + vector);
        attacks |= bit;
        shoves |= steps > 0 ? bit : 0;
        shoveOffs |= oracle.shovesOff(attack) ? bit : 0;
      }
    }
    assertThat(new long[] {masks.attacks(), masks.shoves(), masks.shoveOffs(), masks.victims()})
        .containsExactly(attacks, shoves, shoveOffs, victims);
  }
}
