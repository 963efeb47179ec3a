package io.shobu.coach;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Score;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Assesses turns for a review, with the book, the engine and the solver. Each call clears their
 * tables, so that its answer depends on nothing that came before.
 */
final class Assessor {
  static final long DEFAULT_NODES = 200_000;

  /** Enough to settle a win in 2, however short the searches are. */
  private static final long LEAST_PROOF_NODES = 2_000;

  private static final int SOLVER_MEGABYTES = 4;

  /** Nearer to level than this, a long proof is too unlikely to be worth its time. */
  private static final int LOPSIDED = 1000;

  /** How many alternatives to a turn may prove to lose before the next is the last. */
  private static final int MAX_REFUTED = 3;

  /**
   * For a position whose likeliest turns all lose, though it is not proved that every turn does.
   */
  private static final Score HOPELESS = Score.estimate(-5000);

  private final Engine engine;
  private final Limits limits;
  private final Limits proofLimits;
  private final Solver solver = Solver.create(SOLVER_MEGABYTES);

  /**
   * What is known of a position before the turn that was played there is judged.
   *
   * @param alternative the best other turn, if there is one. If it loses, so do all the others.
   * @param ruledOut the turns within which neither side can force a win
   */
  record Survey(Optional<Assessment> alternative, int ruledOut, BookRanking book) {
    TurnReview judge(Turn turn, Assessment played) {
      return new TurnReview(
          book.position(), turn, played, book.standardFor(played, alternative.orElse(played)));
    }
  }

  Assessor(Engine engine, Limits limits) {
    this.engine = engine;
    this.limits = limits.withLines(1);
    Limits nodes = Limits.nodes(Math.max(limits.nodes().orElse(DEFAULT_NODES), LEAST_PROOF_NODES));
    proofLimits = limits.time().map(nodes::withTime).orElse(nodes).withOverhead(limits.overhead());
  }

  /** Assesses one turn alone. */
  synchronized Assessment assess(Game game, Turn turn) {
    forget();
    Game after = game.play(turn);
    Line line = lineOf(game, turn, BookRanking.of(game, engine.drawRules()));
    return proved(line, longIfLopsided(after, shortest(after), line.score()));
  }

  synchronized Survey survey(Game game, Turn played) {
    forget();
    BookRanking book = BookRanking.of(game, engine.drawRules());
    Solution shortest = shortest(game);
    Optional<Assessment> best = otherTurnOf(shortest, game.position(), played);
    if (best.isPresent()) {
      return new Survey(best, ruledOutBy(shortest), book);
    }
    Optional<Assessment> found = bestOtherThan(game, played, book);
    return new Survey(
        found.map(
            other -> bounded(other, longIfLopsided(game, shortest, other.score()), game, played)),
        ruledOutBy(shortest),
        book);
  }

  /**
   * The turn that was played is judged by a search of its own, so each candidate gets one too, and
   * the solver's. If they refute it, the next is tried.
   */
  private Optional<Assessment> bestOtherThan(Game game, Turn played, BookRanking book) {
    Position position = game.position();
    List<Turn> others = new ArrayList<>(position.legalTurns());
    others.removeIf(other -> areTwins(position, other, played));
    List<Assessment> found = new ArrayList<>();
    while (!others.isEmpty()) {
      Line candidate =
          book.bestOtherThan(played)
              .filter(first -> found.isEmpty())
              .orElseGet(() -> bestOf(game, others));
      Turn turn = candidate.turns().get(0);
      Solution after = shortest(game.play(turn));
      if (candidate.score().isLoss()) {
        // This score is a bound on all the turns that are left, so a faster loss must not lower it.
        found.add(new Assessment(candidate, ruledOutBy(after)));
        break;
      }
      boolean isSettled = candidate.score().isWin() || after.turnsToWin().isPresent();
      Assessment checked = proved(isSettled ? candidate : lineOf(game, turn, book), after);
      others.removeIf(other -> areTwins(position, other, turn));
      if (checked.score().isLoss() && found.size() == MAX_REFUTED && !others.isEmpty()) {
        return Optional.of(checked.withScore(HOPELESS.in(position)));
      }
      found.add(checked);
      if (!checked.score().isLoss()) {
        break;
      }
    }
    return found.stream().max(Comparator.comparing(Assessment::score));
  }

  /** The book's line of a turn if that is an estimate, or else a search's. */
  private Line lineOf(Game game, Turn turn, BookRanking book) {
    return book.estimateOf(turn).orElseGet(() -> bestOf(game, List.of(turn)));
  }

  private Line bestOf(Game game, List<Turn> turns) {
    return engine.search(game, limits.withTurns(turns)).lines().get(0);
  }

  private Solution shortest(Game game) {
    return solver.solve(game, engine.drawRules(), proofLimits);
  }

  /** A long proof, where there is no short one and the score promises one. */
  private Solution longIfLopsided(Game game, Solution shortest, Score score) {
    if (shortest.turnsToWin().isPresent() || Math.abs(score.centiUnits()) < LOPSIDED) {
      return shortest;
    }
    Solution any = solver.solveAny(game, engine.drawRules(), proofLimits);
    return any.turnsToWin().isPresent() ? any : shortest;
  }

  private void forget() {
    engine.newGame();
    solver.clear();
  }

  /** A turn's line, or the solver's of the position after it if that proves more. */
  private static Assessment proved(Line line, Solution after) {
    Score known = line.score();
    Optional<Score> proof = scoreOf(after).map(Score::forOpponent);
    if (proof.isEmpty() || Math.abs(known.centiUnits()) > Math.abs(proof.get().centiUnits())) {
      return new Assessment(line, ruledOutBy(after));
    }
    List<Turn> turns =
        ImmutableList.<Turn>builder().add(line.turns().get(0)).addAll(after.line()).build();
    return new Assessment(Line.of(proof.get(), turns), ruledOutBy(after));
  }

  /** The best other turn, given what is proved of the whole position. */
  private static Assessment bounded(Assessment other, Solution whole, Game game, Turn played) {
    Score proof = scoreOf(whole).orElse(other.score());
    int order = proof.compareTo(other.score());
    Optional<Assessment> solvers = otherTurnOf(whole, game.position(), played);
    if (whole.isLoss() && order < 0) {
      return solvers.orElseGet(() -> other.withScore(proof));
    }
    return whole.isWin() && order > 0 ? solvers.orElse(other) : other;
  }

  /** The solver's line, if it is a forced result and begins with another turn than this one. */
  private static Optional<Assessment> otherTurnOf(Solution solution, Position position, Turn turn) {
    int ruledOut = solution.turnsRuledOut() - (solution.isWin() ? 1 : 0);
    return scoreOf(solution)
        .filter(
            score ->
                !solution.line().isEmpty() && !areTwins(position, solution.line().get(0), turn))
        .map(
            score ->
                new Assessment(
                    Line.of(score, solution.line()), solution.isShortest() ? ruledOut : 0));
  }

  private static Optional<Score> scoreOf(Solution solution) {
    return solution.turnsToWin().stream()
        .mapToObj(turns -> solution.isWin() ? Score.winIn(turns) : Score.lossIn(turns))
        .findFirst();
  }

  private static int ruledOutBy(Solution solution) {
    return solution.isDraw() ? Assessment.EVERY_WIN : solution.turnsRuledOut();
  }

  static boolean areTwins(Position position, Turn one, Turn other) {
    return position.play(one).equals(position.play(other));
  }
}
