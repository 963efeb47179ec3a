package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Turns;
import io.shobu.internal.board.Vectors;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** Translates between the rules' types and the search's bits, which are in the mover's view. */
public final class MoverView {
  private MoverView() {}

  /** The mover's stones, with its home boards as 0 and 1. */
  public static long mine(Position position) {
    return view(position.bits(position.sideToMove()), position.sideToMove());
  }

  /** The opponent's stones, with the mover's home boards as 0 and 1. */
  public static long theirs(Position position) {
    return view(position.bits(position.sideToMove().opponent()), position.sideToMove());
  }

  /** The position that a state stands for, with no turns played. */
  public static Position position(BoardState state) {
    long mover = Bits.viewOf(state.side(), state.mine());
    long opponent = Bits.viewOf(state.side(), state.theirs());
    return state.side() == 0
        ? Position.of(mover, opponent, Side.BLACK, 0)
        : Position.of(opponent, mover, Side.WHITE, 0);
  }

  /** A search for the best of all turns, to any depth. The game must not have been won. */
  public static SearchTask task(Game game, DrawRules rules) {
    return task(game, rules, ImmutableList.of(), 1, SearchTask.MAX_DEPTH, Noise.NONE);
  }

  /** A search among these legal turns, or with none among all. The game must not have been won. */
  public static SearchTask task(
      Game game, DrawRules rules, Collection<Turn> turns, int lines, int depth, Noise noise) {
    Position position = game.position();
    return new SearchTask(
        mine(position),
        theirs(position),
        index(position.sideToMove()),
        draws(game, rules),
        turns.isEmpty() ? allTurns(position) : chosenTurns(position, turns),
        lines,
        depth,
        noise,
        0);
  }

  /** The draw rules as they bear on what follows a game's last position. */
  public static DrawDetector draws(Game game, DrawRules rules) {
    int pliesLeft = rules.maxTurns() - game.length();
    return DrawDetector.of(recentHashes(game), rules.repetitions(), pliesLeft);
  }

  /** The turn that a packed turn of this mover stands for. */
  public static Turn unpack(int turn, Side mover) {
    int absolute = Turns.viewOf(index(mover), turn);
    int vector = Turns.vector(absolute);
    return Turn.of(
        slide(Turns.passive(absolute), vector), slide(Turns.aggressive(absolute), vector));
  }

  /** The turns of a line, whose first is by this mover. */
  public static ImmutableList<Turn> unpack(ImmutableIntArray line, Side mover) {
    ImmutableList.Builder<Turn> turns = ImmutableList.builder();
    for (int i = 0; i < line.length(); i++) {
      turns.add(unpack(line.get(i), i % 2 == 0 ? mover : mover.opponent()));
    }
    return turns.build();
  }

  /** A legal turn of this mover, packed in its view. */
  public static int pack(Turn turn, Side mover) {
    Slide passive = turn.passive();
    int vector =
        Vectors.spanning(
            passive.to().file() - passive.from().file(),
            passive.to().rank() - passive.from().rank());
    int absolute = Turns.pack(passive.from().index(), turn.aggressive().from().index(), vector);
    return Turns.viewOf(index(mover), absolute);
  }

  private static ImmutableIntArray allTurns(Position position) {
    int[] turns = new int[Turns.MAX_PER_POSITION];
    int count = Turns.generateDistinct(mine(position), theirs(position), 0, turns);
    return ImmutableIntArray.copyOf(turns).subArray(0, count);
  }

  /** Keeps the first of two twins, in the form given, since the answer must be one of these. */
  private static ImmutableIntArray chosenTurns(Position position, Collection<Turn> turns) {
    Set<Integer> results = new HashSet<>();
    ImmutableIntArray.Builder chosen = ImmutableIntArray.builder();
    for (Turn turn : turns) {
      int packed = pack(turn, position.sideToMove());
      if (results.add(Turns.mergeTwin(theirs(position), 0, packed))) {
        chosen.add(packed);
      }
    }
    return chosen.build();
  }

  /** Back to the last shove-off, since nothing from before it can come up again. */
  private static long[] recentHashes(Game game) {
    int stones = stones(game.position());
    LongStream.Builder hashes = LongStream.builder();
    for (Game past = game;
        past != null && stones(past.position()) == stones;
        past = past.undo().orElse(null)) {
      hashes.add(past.position().key());
    }
    return hashes.build().toArray();
  }

  private static int stones(Position position) {
    return Long.bitCount(position.bits(Side.BLACK) | position.bits(Side.WHITE));
  }

  private static Slide slide(int from, int vector) {
    return Slide.of(Square.all().get(from), Square.all().get(from + Vectors.offset(vector)));
  }

  private static long view(long stones, Side mover) {
    return Bits.viewOf(index(mover), stones);
  }

  private static int index(Side side) {
    return side == Side.BLACK ? 0 : 1;
  }
}
