package io.shobu.rules;

import static com.google.common.base.Preconditions.checkElementIndex;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.IntMath;
import io.shobu.internal.board.Actions;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.TurnCounter;
import io.shobu.internal.board.Turns;
import io.shobu.json.NotABean;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A position that changes in place, for tree search and reinforcement learning. Playing, undoing,
 * counting and observing allocate nothing; only the record of turns to undo grows, past 256 turns.
 * It is not thread-safe, and knows nothing of draws.
 *
 * <p>A turn is an <i>action</i>: a number below {@link #ACTIONS}. Actions and observations are in
 * the mover's view, in which its home boards are 0 and 1, so one network serves both sides. For
 * White, boards 0 and 1 change places with 2 and 3, and nothing is turned round. Later releases
 * keep both layouts.
 *
 * <p>Give a playout a turn limit. Random play can reach a position in which no stone can ever be
 * shoved off again, and then the game never ends.
 *
 * <pre>{@code
 * MutablePosition playout = MutablePosition.of(Position.start());
 * while (!playout.isOver() && playout.length() < 200) {
 *   playout.play(playout.randomAction(random));
 * }
 * }</pre>
 */
@NotABean
public final class MutablePosition {
  /** How many actions there are. Each is legal in some position. */
  public static final int ACTIONS = Actions.COUNT;

  /** The length of an {@linkplain #observe observation}: eight planes of 4 × 4. */
  public static final int OBSERVATION_SIZE = 2 * Bits.SQUARES;

  private static final int FIRST_CAPACITY = 256;
  private static final int NOT_COUNTED = -1;
  private static final Optional<Side> BLACK = Optional.of(Side.BLACK);
  private static final Optional<Side> WHITE = Optional.of(Side.WHITE);

  private final TurnCounter counter = new TurnCounter();
  private final int[] scratch = new int[Turns.MAX_PER_POSITION];

  /** The mover's and the opponent's stones before each turn that can be undone. */
  private long[] past = new long[2 * FIRST_CAPACITY];

  private Position first = Position.start();
  private int length;
  private long mine;
  private long theirs;
  private int count;

  private MutablePosition() {}

  /** {@return a mutable copy of a position} */
  public static MutablePosition of(Position position) {
    MutablePosition copy = new MutablePosition();
    copy.set(position);
    return copy;
  }

  /** Becomes a position, with no turn to undo. */
  public void set(Position position) {
    Side mover = position.sideToMove();
    first = position;
    length = 0;
    mine = Bits.viewOf(mover.index(), position.bits(mover));
    theirs = Bits.viewOf(mover.index(), position.bits(mover.opponent()));
    count = NOT_COUNTED;
  }

  /** {@return an immutable copy} */
  public Position position() {
    return Position.of(
        bits(Side.BLACK),
        bits(Side.WHITE),
        sideToMove(),
        IntMath.saturatedAdd(first.turnsPlayed(), length));
  }

  /** {@return whose turn it is} */
  public Side sideToMove() {
    return length % 2 == 0 ? first.sideToMove() : first.sideToMove().opponent();
  }

  /** {@return a side's stones, as {@link Position#bits} gives them} */
  public long bits(Side side) {
    return Bits.viewOf(sideToMove().index(), side == sideToMove() ? mine : theirs);
  }

  /** {@return the same key as {@link Position#key}} */
  public long key() {
    return Hashing.of(mine, theirs, sideToMove().index());
  }

  /** {@return how many turns can be undone} */
  public int length() {
    return length;
  }

  /** {@return how many turns are legal, twins included} */
  public int countTurns() {
    if (count == NOT_COUNTED) {
      count = counter.count(mine, theirs);
    }
    return count;
  }

  /** {@return whether a side has won} */
  public boolean isOver() {
    return countTurns() == 0;
  }

  /** {@return the winner, or empty while the game goes on} */
  public Optional<Side> winner() {
    if (!isOver()) {
      return Optional.empty();
    }
    return Bits.hasEmptyBoard(theirs) == (sideToMove() == Side.BLACK) ? BLACK : WHITE;
  }

  /**
   * {@return a legal action, each with the same chance}
   *
   * @throws IllegalStateException if the game is over
   */
  public int randomAction(RandomGenerator random) {
    checkState(!isOver(), "the game is over, so there is no turn to choose");
    return Actions.of(counter.turnAt(random.nextInt(count)));
  }

  /**
   * Writes the legal actions in rising order, and returns how many there are.
   *
   * @param out at least {@link #countTurns} long; 704 is always enough
   */
  public int legalActions(int[] out) {
    int turns = Turns.generate(mine, theirs, 0, out);
    for (int i = 0; i < turns; i++) {
      out[i] = Actions.of(out[i]);
    }
    return turns;
  }

  /** Sets each of the first {@link #ACTIONS} places of a mask to whether that action is legal. */
  public void legalMask(boolean[] mask) {
    Arrays.fill(mask, 0, ACTIONS, false);
    for (int i = legalActions(scratch) - 1; i >= 0; i--) {
      mask[scratch[i]] = true;
    }
  }

  /**
   * Writes 1 for each stone and 0 elsewhere, at 16 × plane + 4 × rank + file. Planes 0 to 3 have
   * the mover's stones on each board, and planes 4 to 7 the other side's.
   *
   * @param out at least {@link #OBSERVATION_SIZE} long
   */
  public void observe(float[] out) {
    for (int square = 0; square < Bits.SQUARES; square++) {
      out[square] = Bits.has(mine, square) ? 1 : 0;
      out[Bits.SQUARES + square] = Bits.has(theirs, square) ? 1 : 0;
    }
  }

  /**
   * Plays an action.
   *
   * @throws IllegalTurnException with the reason, if it is illegal; nothing then changes
   */
  public void play(int action) {
    int turn = Actions.turn(checkElementIndex(action, ACTIONS, "the action"));
    if (Bits.hasEmptyBoard(mine)
        || Bits.hasEmptyBoard(theirs)
        || !Turns.isLegal(mine, theirs, 0, turn)) {
      throw position().refusal(turnOf(action));
    }
    if (2 * length == past.length) {
      past = Arrays.copyOf(past, 2 * past.length);
    }
    past[2 * length] = mine;
    past[2 * length + 1] = theirs;
    length++;
    long moved = Turns.moverAfter(mine, turn);
    mine = Bits.swapHomes(Turns.opponentAfter(theirs, turn));
    theirs = Bits.swapHomes(moved);
    count = NOT_COUNTED;
  }

  /**
   * Takes back the last turn.
   *
   * @throws IllegalStateException if there is none
   */
  public void undo() {
    checkState(length > 0, "there is no turn to undo");
    length--;
    mine = past[2 * length];
    theirs = past[2 * length + 1];
    count = NOT_COUNTED;
  }

  /** {@return the turn that an action stands for when the present side is to move} */
  public Turn turnOf(int action) {
    return Turn.unpack(
        Turns.viewOf(
            sideToMove().index(), Actions.turn(checkElementIndex(action, ACTIONS, "the action"))));
  }

  /**
   * {@return the action of a legal turn}
   *
   * @throws IllegalTurnException with the reason, if the turn is illegal
   */
  public int actionOf(Turn turn) {
    Position position = position();
    if (!position.isLegal(turn)) {
      throw position.refusal(turn);
    }
    return Actions.of(Turns.viewOf(sideToMove().index(), turn.pack()));
  }

  /** {@return the position as SFEN} */
  @Override
  public String toString() {
    return position().toString();
  }
}
