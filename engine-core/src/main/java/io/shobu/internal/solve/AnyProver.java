package io.shobu.internal.solve;

import com.google.common.base.Ticker;
import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.limits.TimePlan;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.internal.solve.Proof.Result;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;

/**
 * Finds a proof of any length. {@link BestFirstSearch} proves tactical wins quickly, but is poor at
 * choosing a quiet turn. So where it fails, an alpha-beta search chooses the attacker's turn, and
 * each defence to that is proved in the same way. No score of that search is taken on trust.
 */
final class AnyProver {
  private static final int UNPROVED = ProofStack.UNPROVED;

  /** The alpha-beta search only chooses turns, for which a small table is enough. */
  private static final int SEARCH_TABLE_MEGABYTES = 8;

  private static final long BEST_FIRST_NODES = 30_000;

  /** The nodes in which to choose the first turn. Each later one gets a share, down to a least. */
  private static final long FIRST_CHOICE_NODES = 400_000;

  private static final int CHOICE_DIVISOR = 4;
  private static final long LEAST_CHOICE_NODES = 30_000;

  /** A turn that cannot be proved is chosen again, with this many times the nodes. */
  private static final int RETRY_FACTOR = 3;

  /** With a lower score than this, no proof is attempted. */
  private static final int PROMISING_SCORE = 600;

  /** A defence that lowers the score by more than this shows that the turn was badly chosen. */
  private static final int MAX_DROP = 200;

  /** Above this, scores differ too much from one search to the next to be compared. */
  private static final int WINNING_SCORE = 2000;

  /**
   * The margins for play are tuned near a level score, and are too tight where a side is winning.
   */
  private static final Parameters CHOOSING =
      Parameters.DEFAULT
          .with(Parameter.PARENT_SHARE, 0)
          .with(Parameter.GAP_WHEN_BEHIND, 0)
          .with(Parameter.FAR_ABOVE_MARGIN, 120)
          .with(Parameter.CHECK_MARGIN, 300)
          .with(Parameter.PROB_CUT_DEPTH, 12)
          .with(Parameter.UNKNOWN_NODE_DEPTH, 20)
          .with(Parameter.ROOT_GAP, 400);

  private final ProofStack stack;
  private final Evaluator evaluator;
  private final BestFirstSearch bestFirst;
  private final TranspositionTable searchTable;
  private final Searcher searcher;

  /** Stands still until the proof must stop, and then passes any deadline. */
  private final Ticker stopSignal =
      new Ticker() {
        @Override
        public long read() {
          return stack.budget().check() ? Long.MAX_VALUE : 0;
        }
      };

  AnyProver(ProofStack stack, Evaluator evaluator, int megabytes) {
    this.evaluator = evaluator;
    this.stack = stack;
    bestFirst = new BestFirstSearch(stack, evaluator);
    searchTable = new TranspositionTable(Math.min(megabytes, SEARCH_TABLE_MEGABYTES));
    searcher = new Searcher(evaluator, searchTable, CHOOSING);
  }

  void forget() {
    bestFirst.forget();
    searchTable.clear();
    searcher.forget();
  }

  /** Looks for a win by either side, in the stack's root, where no shortest win was found. */
  Proof prove(Position position, Proof unknown) {
    for (long nodes = LEAST_CHOICE_NODES; !stack.budget().check(); nodes = retry(nodes)) {
      stack.setRoot(0);
      int turns = bestFirst.prove(0, BEST_FIRST_NODES);
      if (turns != UNPROVED) {
        return proof(0, turns, position, unknown);
      }
      stack.setRoot(1);
      int score = stack.bound(1) == UNPROVED ? choose(1, nodes).score() : -WINNING_SCORE;
      if (Math.abs(score) >= PROMISING_SCORE) {
        int root = score > 0 ? 0 : 1;
        long choiceNodes = Math.max(nodes, FIRST_CHOICE_NODES);
        stack.setRoot(root);
        turns =
            root == 0
                ? attack(root, choiceNodes, PROMISING_SCORE)
                : defend(root, choiceNodes, PROMISING_SCORE - MAX_DROP);
        if (turns != UNPROVED) {
          return proof(root, turns, position, unknown);
        }
      }
    }
    return unknown;
  }

  /** The bound of an attacker's position. It gives up if the score falls below a floor. */
  private int attack(int ply, long firstNodes, int floor) {
    int turns = bestFirst.prove(ply, BEST_FIRST_NODES);
    if (turns != UNPROVED || stack.isRefuted(ply) || ply >= ProofStack.MAX_PLY) {
      return turns;
    }
    long firstNode = stack.nodes();
    for (long nodes = firstNodes; !stack.budget().isSpent(); nodes = retry(nodes)) {
      Variation choice = choose(ply, nodes);
      if (choice.score() < floor) {
        break;
      }
      stack.play(ply, choice.firstTurn());
      turns = defend(ply + 1, nodes, Math.min(choice.score(), WINNING_SCORE) - MAX_DROP);
      if (turns != UNPROVED) {
        return stack.storeProof(ply, turns + 1, choice.firstTurn(), stack.nodes() - firstNode);
      }
    }
    return UNPROVED;
  }

  /** The bound of a defender's position. The best defences come first, as likeliest to hold. */
  private int defend(int ply, long nodes, int floor) {
    if (stack.bound(ply) != UNPROVED || stack.isRefuted(ply)) {
      return stack.bound(ply);
    }
    long firstNode = stack.nodes();
    Candidates turns = stack.candidates(ply);
    turns.startRanked(stack.at(ply), stack.at(ply + 1), evaluator);
    int longest = 0;
    for (int turn = turns.next(); turn != Turns.NONE; turn = turns.next()) {
      stack.play(ply, turn);
      int bound = attack(ply + 1, Math.max(nodes / CHOICE_DIVISOR, LEAST_CHOICE_NODES), floor);
      if (bound == UNPROVED) {
        return UNPROVED;
      }
      longest = Math.max(longest, bound);
    }
    return stack.storeProof(ply, longest, Turns.NONE, stack.nodes() - firstNode);
  }

  private Variation choose(int ply, long nodes) {
    long allowed = Math.min(nodes, stack.budget().nodesLeft());
    SearchBudget budget = new SearchBudget(stopSignal, TimePlan.fixed(1, 0), allowed, 0, false);
    if (stack.budget().isSpent()) {
      // Its clock has started too late to see the signal change.
      budget.stop();
    }
    SearchResult result =
        searcher.search(
            MoverView.task(Game.from(MoverView.position(stack.at(ply))), DrawRules.none()),
            budget,
            soFar -> {
              if (Scores.isDecided(soFar.best().score())) {
                budget.stop();
              }
            });
    stack.budget().addNodes(budget.nodes());
    return result.best();
  }

  private Proof proof(int root, int turns, Position position, Proof unknown) {
    return new Proof(
        ProofStack.isAttackers(root) ? Result.WIN : Result.LOSS,
        turns,
        unknown.ruledOut(),
        MoverView.unpack(line(root), position.sideToMove()));
  }

  /** The proof's longest line, as far as the table still holds it. */
  private ImmutableIntArray line(int root) {
    ImmutableIntArray.Builder line = ImmutableIntArray.builder();
    for (int ply = root; ply < ProofStack.MAX_PLY && !stack.at(ply).isLost(); ply++) {
      int turn = ProofStack.isAttackers(ply) ? winningTurn(ply) : longestDefence(ply);
      if (turn == Turns.NONE) {
        break;
      }
      line.add(turn);
      stack.play(ply, turn);
    }
    return line.build();
  }

  private int winningTurn(int ply) {
    if (stack.at(ply).canWinNow()) {
      return stack.at(ply).winningTurn();
    }
    return stack.bound(ply) == UNPROVED ? Turns.NONE : ProofTable.turn(stack.fact(ply));
  }

  private int longestDefence(int ply) {
    Candidates turns = stack.candidates(ply);
    turns.start(stack.at(ply));
    int best = Turns.NONE;
    int longest = Integer.MIN_VALUE;
    for (int turn = turns.next(); turn != Turns.NONE; turn = turns.next()) {
      stack.play(ply, turn);
      int bound = stack.bound(ply + 1);
      if (bound > longest) {
        longest = bound;
        best = turn;
      }
    }
    return best;
  }

  private static long retry(long nodes) {
    return LongMath.saturatedMultiply(nodes, RETRY_FACTOR);
  }
}
