package io.shobu.bench.puzzles;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.selfplay.GameLoop;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.puzzle.Puzzle;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Plays games and takes at most one puzzle from each, so that no puzzle gives away another. All its
 * limits count nodes, so a seed gives the same puzzles on every machine.
 */
public final class PuzzleFinder {
  public static final int MIN_TURNS = 2;
  public static final int MAX_TURNS = 5;

  private static final int MIN_PLAY_NODES = 500;
  private static final int MAX_PLAY_NODES = 5_000;
  private static final int FILTER_NODES = 60_000;

  /** A position with more winning turns than this, twins counted once, is no puzzle. */
  private static final int MAX_WINNING_TURNS = 2;

  private final Solver solver = Solver.create();
  private final ListMultimap<Integer, Puzzle> found =
      MultimapBuilder.treeKeys().arrayListValues().build();
  private final Set<Position> endings = new HashSet<>();
  private final int each;
  private final int longest;
  private final long proofNodes;

  /**
   * Prepares one run.
   *
   * @param each how many puzzles are wanted of each distance
   * @param longest the greatest distance wanted
   * @param proofNodes the most that a proof may take, which keeps the page's answers quick
   */
  public PuzzleFinder(int each, int longest, long proofNodes) {
    this.each = each;
    this.longest = longest;
    this.proofNodes = proofNodes;
  }

  /** How many puzzles a full run finds. */
  public int wanted() {
    return each * (longest - MIN_TURNS + 1);
  }

  /** The puzzles, shortest first; fewer than wanted if these games do not hold enough. */
  public ImmutableList<Puzzle> find(long seed, int games, ProgressMeter progress) {
    List<Position> openings = OpeningSuite.standard().shuffled(seed);
    Random random = new Random(seed);
    progress.begin("puzzles", 0, wanted());
    try (Engine engine = Engine.builder().hashMegabytes(2).build()) {
      for (int i = 0; i < games && found.size() < wanted(); i++) {
        Game game = play(engine, openings.get(i % openings.size()), random);
        if (game.position().outcome().isPresent() && endings.add(game.position())) {
          puzzleIn(game, engine).ifPresent(puzzle -> keep(puzzle, progress));
        }
      }
    }
    progress.end();
    return ImmutableList.copyOf(found.values());
  }

  private void keep(Puzzle puzzle, ProgressMeter progress) {
    found.put(puzzle.turns(), puzzle);
    progress.advance(1, () -> "");
  }

  /** The nodes vary from turn to turn, so that one opening gives many games. */
  private static Game play(Engine engine, Position opening, Random random) {
    engine.newGame();
    return GameLoop.play(
        opening,
        game -> {
          Limits limits = Limits.nodes(random.nextInt(MIN_PLAY_NODES, MAX_PLAY_NODES));
          return engine.search(game, limits).bestTurn().orElseThrow();
        });
  }

  /** Goes through the winner's last turns, earliest first, since long puzzles are the rarest. */
  private Optional<Puzzle> puzzleIn(Game game, Engine engine) {
    List<Position> backwards = game.positions().reverse();
    for (int turns = longest; turns >= MIN_TURNS; turns--) {
      int back = 2 * turns - 1;
      if (back < backwards.size() && isWanted(turns) && looksSharp(backwards.get(back), engine)) {
        Optional<Puzzle> puzzle = prove(backwards.get(back));
        if (puzzle.isPresent()) {
          return puzzle;
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the engine sees a wanted win, and few turns that win at all. Only a cheap filter. */
  private boolean looksSharp(Position position, Engine engine) {
    List<Line> lines =
        engine
            .search(position, Limits.nodes(FILTER_NODES).withLines(MAX_WINNING_TURNS + 1))
            .lines();
    return lines.get(0).score().isWin()
        && isWanted(lines.get(0).score().turnsToWin().orElseThrow())
        && lines.size() > MAX_WINNING_TURNS
        && !lines.get(MAX_WINNING_TURNS).score().isWin();
  }

  private Optional<Puzzle> prove(Position position) {
    Solution solution = solver.solve(position, Limits.nodes(proofNodes).withMate(longest));
    int turns = solution.turnsToWin().orElse(0);
    return solution.isWin() && isWanted(turns) && solution.line().size() == 2 * turns - 1
        ? Optional.of(new Puzzle(position, solution.line()))
        : Optional.empty();
  }

  private boolean isWanted(int turns) {
    return turns >= MIN_TURNS && turns <= longest && found.get(turns).size() < each;
  }
}
