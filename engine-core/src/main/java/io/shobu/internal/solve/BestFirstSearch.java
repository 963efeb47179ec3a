package io.shobu.internal.solve;

import com.google.common.math.LongMath;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.ordering.TurnPicker;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;

/**
 * Depth-first proof-number search, with an estimate of a proof's cost in place of its proof number
 * and no disproof numbers. The attacker's position costs what its cheapest turn does, and the
 * defender's what all its turns do together. The network gives the first estimates and the order of
 * the turns, so it decides how soon a proof is found, but not whether one holds.
 */
final class BestFirstSearch {
  private static final float PROVED = 0;

  /** More than any search can spend, and far enough from overflow to be summed. */
  private static final float HOPELESS = 1e30f;

  /** A new position costs this, plus e to the power of its shortfall from {@link #EASY_SCORE}. */
  private static final float LEAST_COST = 20;

  private static final int EASY_SCORE = 2000;

  /** How many times dearer the defender's position is if it is not in check. */
  private static final float QUIET_FACTOR = 4;

  /** Added for each of the attacker's turns, so that a line which makes no progress grows dear. */
  private static final float TURN_COST = 5;

  /** The policy's gap at which a turn not yet looked at is taken to cost e times as much. */
  private static final double GAP_SCALE = 550;

  /** A turn is kept until it costs this many times the next best: the "1 + epsilon" trick. */
  private static final float SWITCH_FACTOR = 2.5f;

  /** Each visit may raise a cost by at least this factor, so that none is in vain. */
  private static final float LEAST_GROWTH = 1.1f;

  private static final float LIMIT_GROWTH = 4;
  private static final int HISTORY_BONUS = 200;

  /** A proof often hangs on which passive slide goes with an attack, so each gets its chance. */
  private static final Parameters ORDERING =
      Parameters.DEFAULT.with(Parameter.REPEATED_ATTACK_PENALTY, 15);

  private final ProofStack stack;
  private final Evaluator evaluator;
  private final History attackerHistory = new History();
  private final History defenderHistory = new History();
  private final TurnPicker[] pickers = new TurnPicker[ProofStack.MAX_PLY];
  private final Branches[] branches = new Branches[ProofStack.MAX_PLY];

  /** The bound of the position that last turned out to cost {@link #PROVED}. */
  private int bound;

  private long lastNode;

  BestFirstSearch(ProofStack stack, Evaluator evaluator) {
    this.stack = stack;
    this.evaluator = evaluator;
    for (int ply = 0; ply < pickers.length; ply++) {
      History history = ProofStack.isAttackers(ply) ? attackerHistory : defenderHistory;
      pickers[ply] = new TurnPicker(stack.at(ply), evaluator, history, ORDERING);
      branches[ply] = new Branches();
    }
  }

  void forget() {
    attackerHistory.clear();
    defenderHistory.clear();
  }

  /** Spends about so many nodes on an attacker's position, and returns its bound or unproved. */
  int prove(int ply, long nodes) {
    lastNode = LongMath.saturatedAdd(stack.nodes(), nodes);
    float cost = knownCost(ply);
    while (cost != PROVED && cost < HOPELESS && !isSpent()) {
      cost = attack(ply, cost * LIMIT_GROWTH);
    }
    return cost == PROVED ? bound : ProofStack.UNPROVED;
  }

  /** Works on the attacker's cheapest turn until the cost reaches a limit, and returns the cost. */
  private float attack(int ply, float limit) {
    if (ply >= ProofStack.MAX_PLY) {
      return capped(limit * LIMIT_GROWTH);
    }
    long firstNode = stack.nodes();
    // A line that comes back to this position finds it too dear to enter.
    stack.storeEstimate(ply, capped(limit * LIMIT_GROWTH), Turns.NONE, 0);
    Branches tried = branches[ply];
    tried.clear();
    TurnPicker picker = pickers[ply];
    picker.start(Turns.NONE);
    float ownCost = costOf(evaluator.evaluate(stack.at(ply)));
    int untried = picker.next();
    float untriedWeight = 1;
    while (true) {
      float untriedCost = untried == Turns.NONE ? HOPELESS : ownCost * untriedWeight;
      int best = tried.cheapest(Branches.NONE);
      float cost = Math.min(untriedCost, tried.weightedCost(best)) + TURN_COST;
      if (cost >= capped(limit) || isSpent()) {
        return unproved(ply, cost, Turns.NONE, firstNode);
      }
      int turn = untriedCost <= tried.weightedCost(best) ? untried : tried.turn(best);
      stack.play(ply, turn);
      float turnCost;
      if (turn == untried) {
        turnCost = knownCost(ply + 1);
        // Once the position after a turn has been seen, the policy's opinion counts for less.
        tried.add(turn, turnCost, (float) Math.sqrt(untriedWeight));
        untried = picker.next();
        untriedWeight = (float) StrictMath.exp(picker.gap() / GAP_SCALE);
      } else {
        float nextBest = Math.min(untriedCost, tried.weightedCost(tried.cheapest(best)));
        turnCost = pursue(ply, best, Math.min(limit - TURN_COST, nextBest * SWITCH_FACTOR));
      }
      if (turnCost == PROVED) {
        attackerHistory.reward(stack.at(ply), turn, HISTORY_BONUS, HISTORY_BONUS);
        return proved(ply, bound + 1, turn, firstNode);
      }
    }
  }

  /** Searches below the attacker's turn that has just been played, and returns its new cost. */
  private float pursue(int ply, int index, float weightedLimit) {
    Branches tried = branches[ply];
    float limit = Math.max(weightedLimit / tried.weight(index), tried.cost(index) * LEAST_GROWTH);
    float cost = isProved(ply + 1) ? PROVED : defend(ply + 1, limit);
    tried.setCost(index, cost);
    if (cost != PROVED) {
      attackerHistory.reward(
          stack.at(ply), tried.turn(index), -HISTORY_BONUS / 8, -HISTORY_BONUS / 4);
    }
    return cost;
  }

  /** Beats every defence, the dearest first, until the cost reaches a limit. Returns the cost. */
  private float defend(int ply, float limit) {
    long firstNode = stack.nodes();
    Branches open = branches[ply];
    open.clear();
    int longest = 0;
    float total = 0;
    TurnPicker picker = pickers[ply];
    picker.start(ProofTable.turn(stack.fact(ply)));
    for (int turn = picker.next(); turn != Turns.NONE; turn = picker.next()) {
      stack.play(ply, turn);
      float cost = knownCost(ply + 1);
      if (cost == PROVED) {
        longest = Math.max(longest, bound);
        continue;
      }
      open.add(turn, cost, 1);
      total += cost;
      if (total >= capped(limit)) {
        return held(ply, total, turn, firstNode);
      }
    }
    while (!open.isEmpty()) {
      int dearest = open.dearest();
      total = open.totalCost();
      if (total >= capped(limit) || isSpent()) {
        return held(ply, total, open.turn(dearest), firstNode);
      }
      stack.play(ply, open.turn(dearest));
      float own = open.cost(dearest);
      float share = Math.max(limit - (total - own), own * LEAST_GROWTH);
      open.setCost(dearest, isProved(ply + 1) ? PROVED : attack(ply + 1, share));
      if (open.cost(dearest) == PROVED) {
        longest = Math.max(longest, bound);
        open.remove(dearest);
      }
    }
    return proved(ply, longest, Turns.NONE, firstNode);
  }

  /** A position's cost by the rules, or else the table, or else the evaluation. */
  private float knownCost(int ply) {
    if (stack.isRefuted(ply)) {
      return HOPELESS;
    }
    if (isProved(ply)) {
      return PROVED;
    }
    float stored = ProofTable.estimate(stack.fact(ply));
    if (stored != 0) {
      return stored;
    }
    BoardState position = stack.at(ply);
    int score = evaluator.evaluate(position);
    return ProofStack.isAttackers(ply)
        ? costOf(score)
        : costOf(-score) * (position.checks() == 0 ? QUIET_FACTOR : 1);
  }

  private boolean isProved(int ply) {
    bound = stack.bound(ply);
    return bound != ProofStack.UNPROVED;
  }

  private float proved(int ply, int turns, int turn, long firstNode) {
    bound = stack.storeProof(ply, turns, turn, stack.nodes() - firstNode);
    return bound == ProofStack.UNPROVED ? HOPELESS : PROVED;
  }

  private float held(int ply, float cost, int defence, long firstNode) {
    defenderHistory.reward(stack.at(ply), defence, HISTORY_BONUS, HISTORY_BONUS);
    return unproved(ply, cost, defence, firstNode);
  }

  private float unproved(int ply, float cost, int hint, long firstNode) {
    stack.storeEstimate(ply, capped(cost), hint, stack.nodes() - firstNode);
    return capped(cost);
  }

  private boolean isSpent() {
    return stack.nodes() >= lastNode || stack.budget().isSpent();
  }

  /** StrictMath, so that every machine searches the same tree. */
  private static float costOf(int attackersScore) {
    return LEAST_COST
        + (float) StrictMath.exp((EASY_SCORE - attackersScore) / (double) Evaluator.SCALE);
  }

  private static float capped(float cost) {
    return Math.min(cost, HOPELESS);
  }
}
