package io.shobu.internal.search;

import static io.shobu.internal.search.TableAccess.NO_CUTOFF;
import static io.shobu.internal.search.tt.TableEntry.EXACT;
import static io.shobu.internal.search.tt.TableEntry.LOWER_BOUND;
import static io.shobu.internal.search.tt.TableEntry.UPPER_BOUND;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TableEntry;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import org.junit.jupiter.api.Test;

class TableAccessTest {
  private static final int DEPTH = 5;

  private final Frame node =
      new Frame(0, new ThreatCache(), new HandEvaluator(), new History(), Parameters.DEFAULT);
  private final TableAccess alone = access(false);
  private final TableAccess shared = access(true);

  @Test
  void aBoundAnswersANullWindowOnlyFromItsOwnSide() {
    assertThat(cutoff(alone, 30, LOWER_BOUND, 29, 30)).isEqualTo(30);
    assertThat(cutoff(alone, 30, LOWER_BOUND, 30, 31)).isEqualTo(NO_CUTOFF);
    assertThat(cutoff(alone, 30, UPPER_BOUND, 30, 31)).isEqualTo(30);
    assertThat(cutoff(alone, 30, UPPER_BOUND, 29, 30)).isEqualTo(NO_CUTOFF);
  }

  @Test
  void oneThreadSearchesEveryPrincipalNodeItself() {
    assertThat(cutoff(alone, 30, EXACT, 0, 50)).isEqualTo(NO_CUTOFF);
  }

  @Test
  void threadsShareAnExactScoreOrABoundOutsideTheWindow() {
    assertThat(cutoff(shared, 30, EXACT, 0, 50)).isEqualTo(30);
    assertThat(cutoff(shared, 50, LOWER_BOUND, 0, 50)).isEqualTo(50);
    assertThat(cutoff(shared, 0, UPPER_BOUND, 0, 50)).isZero();
    assertThat(cutoff(shared, 30, LOWER_BOUND, 0, 50)).isEqualTo(NO_CUTOFF);
    assertThat(cutoff(shared, 30, UPPER_BOUND, 0, 50)).isEqualTo(NO_CUTOFF);
  }

  @Test
  void aWinEndsNoPrincipalNodeSinceItsLineMustBeWhole() {
    int win = Scores.winAt(3);

    assertThat(cutoff(shared, win, EXACT, -Scores.INFINITY, Scores.INFINITY)).isEqualTo(NO_CUTOFF);
    assertThat(cutoff(shared, win, EXACT, 0, 1)).isEqualTo(win);
  }

  @Test
  void onlyAProofAnswersADeeperSearch() {
    int win = Scores.winAt(3);

    assertThat(shared.cutoff(entry(30, EXACT), node, DEPTH + 1, 0, 1, false)).isEqualTo(NO_CUTOFF);
    assertThat(shared.cutoff(entry(win, EXACT), node, DEPTH + 1, 0, 1, false)).isEqualTo(win);
  }

  private int cutoff(TableAccess access, int score, int bound, int alpha, int beta) {
    return access.cutoff(entry(score, bound), node, DEPTH, alpha, beta, false);
  }

  private static long entry(int score, int bound) {
    return TableEntry.of(Turns.NONE, score, DEPTH, bound, false);
  }

  private static TableAccess access(boolean shared) {
    TableAccess access = new TableAccess(new TranspositionTable(1));
    access.start(MoverView.task(Game.start(), DrawRules.none()), shared);
    return access;
  }
}
