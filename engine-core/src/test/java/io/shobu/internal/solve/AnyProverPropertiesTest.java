package io.shobu.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.solve.Proof.Result;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.testing.BruteForce;
import io.shobu.testing.GameMinimax;
import io.shobu.testing.Positions;
import io.shobu.testing.Shuffles;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Proofs of any length against minimax, without the search for the shortest that comes first. */
class AnyProverPropertiesTest {
  private static final int MAX_NODES = 70_000;

  /** Minimax is too slow for more turns than this. */
  private static final int HORIZON = 3;

  private static final Proof UNKNOWN = new Proof(Result.UNKNOWN, 0, 0, ImmutableList.of());

  private final Evaluator evaluator =
      new NetworkEvaluator(NetworkFile.decode(NetworkFile.bundled(), "bundled"));

  /** Shared and small, so that facts outlive their searches and push each other out. */
  private final ProofTable table = new ProofTable(1);

  private final ProofStack stack = new ProofStack(table);
  private final BruteForce minimax = new BruteForce();
  private final AnyProver guided = new AnyProver(stack, evaluator, 8);
  private final AnyProver misguided = new AnyProver(stack, new HandEvaluator(), 8);

  @Property(seed = "154", tries = 150)
  void whatIsProvedIsTrue(
      @ForAll(supplier = Positions.Sparse.class) Position position, @ForAll boolean byNetwork) {
    stack.start(position, budget(MAX_NODES));
    Proof proof = (byNetwork ? guided : misguided).prove(position, UNKNOWN);

    boolean isShort = proof.turns() <= HORIZON;
    Statistics.collect(proof.result() + (isShort ? "" : " beyond the horizon"));
    Statistics.coverage(
        cover ->
            List.of("WIN", "LOSS", "WIN beyond the horizon")
                .forEach(kind -> cover.check(kind).count(count -> count > 0)));
    int turns = Math.min(proof.turns(), HORIZON);
    switch (proof.result()) {
      case WIN -> {
        Position next = position.play(proof.line().get(0));
        assertThat(isShort ? minimax.loses(next, turns - 1) : !minimax.wins(next, 2)).isTrue();
      }
      case LOSS ->
          assertThat(isShort ? minimax.loses(position, turns) : !minimax.wins(position, 2))
              .isTrue();
      case UNKNOWN, DRAW -> assertThat(byNetwork && minimax.wins(position, 2)).isFalse();
    }
  }

  @Property(seed = "156", tries = 40)
  void noProofPassesThroughADraw(@ForAll long seed) {
    Game game = Shuffles.beforeAWin(new Random(seed), 2);
    DrawRules rules = DrawRules.standard();
    table.setDrawn(new ProofTask(game, rules, 0).drawnPositions());

    stack.start(game.position(), budget(MAX_NODES / 4));
    Proof proof = guided.prove(game.position(), UNKNOWN);

    Statistics.collect(proof.result());
    Statistics.coverage(cover -> cover.check(Result.WIN).count(count -> count > 0));
    if (proof.result() == Result.WIN) {
      assertThat(proof.turns() > 2 || new GameMinimax(rules).wins(game, proof.turns())).isTrue();
      assertThat(game.play(proof.line().get(0)).repetitions()).isLessThan(3);
    }
  }

  /** Both kinds of search keep their facts in one table, and each must be able to trust them. */
  @Property(seed = "155", tries = 60)
  void theShortestWinIsTheSameAfterAnyProof(
      @ForAll(supplier = Positions.Sparse.class) Position position) {
    Prover prover = new Prover(evaluator, 1);
    Proof any = prover.proveAny(task(position, Prover.MAX_TURNS), budget(MAX_NODES));

    Proof after = prover.prove(task(position, 4), budget(Long.MAX_VALUE));
    Proof fresh = new Prover(evaluator, 1).prove(task(position, 4), budget(Long.MAX_VALUE));

    assertThat(List.of(after.result(), after.turns()))
        .isEqualTo(List.of(fresh.result(), fresh.turns()));
    if (any.result() != Result.UNKNOWN && (any.turns() <= 4 || fresh.result() != Result.UNKNOWN)) {
      assertThat(fresh.result()).isEqualTo(any.result());
      assertThat(fresh.turns()).isBetween(any.ruledOut() + 1, any.turns());
    }
  }

  private static ProofTask task(Position position, int turns) {
    return new ProofTask(Game.from(position), DrawRules.none(), 2 * turns);
  }

  private static ProofBudget budget(long nodes) {
    ProofBudget budget = new ProofBudget(nodes, Long.MAX_VALUE);
    budget.beginStage(1, nodes);
    return budget;
  }
}
