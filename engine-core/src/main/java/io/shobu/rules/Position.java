package io.shobu.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.shobu.Explanation;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Perft;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Turns;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The stones on the four boards, the side to move, and the count of turns played. It knows nothing
 * of draws, which depend on the {@link Game} so far.
 *
 * <pre>{@code
 * Position next = Position.start().play(Turn.parse("0a1a2:1b1b2"));
 * ImmutableList<Turn> replies = next.legalTurns();
 * }</pre>
 */
public final class Position {
  private static final Position START =
      new Position(Bits.BLACK_START, Bits.WHITE_START, Side.BLACK, 0);

  private final long black;
  private final long white;
  private final Side sideToMove;
  private final int turnsPlayed;

  private Position(long black, long white, Side sideToMove, int turnsPlayed) {
    this.black = black;
    this.white = white;
    this.sideToMove = sideToMove;
    this.turnsPlayed = turnsPlayed;
  }

  /** {@return the position in which a game begins} */
  public static Position start() {
    return START;
  }

  /**
   * Reads SFEN, or the word {@code startpos}. Letter case and extra spaces do not matter, and a
   * missing counter is 0.
   *
   * @throws NotationException if the text is not SFEN
   * @throws IllegalPositionException if it describes an impossible position
   */
  @JsonCreator
  public static Position parse(String text) {
    return Sfen.parse(text);
  }

  /**
   * {@return the position with these stones, each side's given as by {@link #bits}}
   *
   * @throws IllegalPositionException if two stones share a square, a side has more than four on a
   *     board, both sides have lost a board, or the count of turns is negative
   */
  public static Position of(long black, long white, Side sideToMove, int turnsPlayed) {
    Legality.checkStones(black, white);
    if (turnsPlayed < 0) {
      throw new IllegalPositionException(Fault.NEGATIVE_COUNTER.of(turnsPlayed));
    }
    return new Position(black, white, requireNonNull(sideToMove), turnsPlayed);
  }

  /** {@return whose turn it is} */
  public Side sideToMove() {
    return sideToMove;
  }

  /** {@return how many turns both sides together have played} */
  public int turnsPlayed() {
    return turnsPlayed;
  }

  /** {@return a side's stones as a bit set, with one bit at each {@link Square#index()}} */
  public long bits(Side side) {
    return requireNonNull(side) == Side.BLACK ? black : white;
  }

  /** {@return the owner of the stone on a square, or empty if there is none} */
  public Optional<Side> stoneAt(Square square) {
    if (Bits.has(black, square.index())) {
      return Optional.of(Side.BLACK);
    }
    return Bits.has(white, square.index()) ? Optional.of(Side.WHITE) : Optional.empty();
  }

  /** {@return the owner of every stone, in the order of {@link Square#all()}} */
  public ImmutableMap<Square, Side> stones() {
    ImmutableMap.Builder<Square, Side> stones = ImmutableMap.builder();
    Square.all().forEach(square -> stoneAt(square).ifPresent(side -> stones.put(square, side)));
    return stones.buildOrThrow();
  }

  /** {@return how many stones a side has on a board, given as 0 to 3} */
  public int stoneCount(Side side, int board) {
    Square.checkBoard(board);
    return Bits.countOn(bits(side), board);
  }

  /** {@return who has won and why, or empty while the game goes on} */
  public Optional<Outcome> outcome() {
    if (Bits.hasEmptyBoard(black)) {
      return Optional.of(lossOfBoard(Side.BLACK));
    }
    if (Bits.hasEmptyBoard(white)) {
      return Optional.of(lossOfBoard(Side.WHITE));
    }
    return Turns.exists(mover(), opponent(), sideToMove.index())
        ? Optional.empty()
        : Optional.of(Outcome.byNoLegalTurn(sideToMove.opponent()));
  }

  /**
   * {@return every legal turn, sorted; none if the game is over} Two quiet slides on the home
   * boards are listed twice, once with each as the passive slide.
   */
  public ImmutableList<Turn> legalTurns() {
    return SortedTurns.of(mover(), opponent(), sideToMove.index());
  }

  /**
   * {@return the legal turns with one of each pair of twins, sorted} Each leads to a different
   * position.
   */
  public ImmutableList<Turn> distinctTurns() {
    return legalTurns().stream()
        .filter(turn -> Turns.mergeTwin(opponent(), sideToMove.index(), turn.pack()) == turn.pack())
        .collect(toImmutableList());
  }

  /**
   * {@return the count of ways to play this many turns, twins included} It is for checking another
   * program's rules.
   *
   * @throws IllegalArgumentException unless the depth is from 0 to 20
   */
  public long perft(int depth) {
    return Perft.count(mover(), opponent(), sideToMove.index(), depth);
  }

  /** {@return the passive slides that some aggressive slide can complete, sorted} */
  public ImmutableList<Slide> passiveSlides() {
    return legalTurns().stream().map(Turn::passive).distinct().collect(toImmutableList());
  }

  /** {@return the aggressive slides that make a legal turn with this passive slide, sorted} */
  public ImmutableList<Slide> aggressiveSlides(Slide passive) {
    return legalTurns().stream()
        .filter(turn -> turn.passive().equals(passive))
        .map(Turn::aggressive)
        .collect(toImmutableList());
  }

  /**
   * {@return the shove that an aggressive slide by the side to move would make} It is empty if the
   * slide shoves nothing or is blocked. No passive slide is needed.
   */
  public Optional<Shove> shove(Slide aggressive) {
    int from = aggressive.from().index();
    if (!Bits.has(Slides.shoving(mover(), opponent(), aggressive.vector()), from)) {
      return Optional.empty();
    }
    long shoved = Slides.path(1L << from, aggressive.vector()) & opponent();
    return Optional.of(
        new Shove(
            Square.all().get(Long.numberOfTrailingZeros(shoved)),
            aggressive.to().step(aggressive.direction(), 1)));
  }

  /** {@return whether the side to move may play this turn} */
  public boolean isLegal(Turn turn) {
    return turn.passive().vector() == turn.aggressive().vector()
        && !Bits.hasEmptyBoard(black)
        && !Bits.hasEmptyBoard(white)
        && Turns.isLegal(mover(), opponent(), sideToMove.index(), turn.pack());
  }

  /** {@return the reason, in the game's words, why a turn is illegal; empty if it is legal} */
  public Optional<String> whyIllegal(Turn turn) {
    return explainIllegal(turn).map(Explanation::toString);
  }

  /** {@return the reason why no turn begins with this passive slide; empty if one does} */
  public Optional<String> whyIllegalPassive(Slide passive) {
    return explainIllegalPassive(passive).map(Explanation::toString);
  }

  /** {@return what {@link #whyIllegal} says, as a {@link Fault} and its values} */
  public Optional<Explanation> explainIllegal(Turn turn) {
    return Legality.objection(this, turn);
  }

  /** {@return what {@link #whyIllegalPassive} says, as a {@link Fault} and its values} */
  public Optional<Explanation> explainIllegalPassive(Slide passive) {
    return Legality.objection(this, passive);
  }

  /**
   * {@return the position after a turn}
   *
   * @throws IllegalTurnException with the reason, if the turn is illegal or the count of turns is
   *     already {@link Integer#MAX_VALUE}
   */
  public Position play(Turn turn) {
    if (!isLegal(turn)) {
      throw refusal(turn);
    }
    if (turnsPlayed == Integer.MAX_VALUE) {
      throw new IllegalTurnException(Fault.COUNTER_FULL.of().with("turn", turn));
    }
    long mover = Turns.moverAfter(mover(), turn.pack());
    long opponent = Turns.opponentAfter(opponent(), turn.pack());
    return sideToMove == Side.BLACK
        ? new Position(mover, opponent, Side.WHITE, turnsPlayed + 1)
        : new Position(opponent, mover, Side.BLACK, turnsPlayed + 1);
  }

  /**
   * {@return a 64-bit hash of the stones and the side to move, whatever the count of turns} Two
   * different positions share a key only by a chance of about one in 2<sup>64</sup>. Later releases
   * keep the values.
   */
  public long key() {
    int side = sideToMove.index();
    return Hashing.of(Bits.viewOf(side, mover()), Bits.viewOf(side, opponent()), side);
  }

  /**
   * {@return the one position that stands for all 16 {@linkplain Symmetry images} of this one} It
   * has the same side to move and count of turns.
   */
  public Position canonical() {
    return Symmetry.toCanonical(this).apply(this);
  }

  /** {@return the four boards drawn in lines of plain text, for people} */
  public String diagram() {
    return TextDiagram.draw(this);
  }

  /** Positions are equal when their SFEN is, so the count of turns matters. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && repeats(position)
        && turnsPlayed == position.turnsPlayed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(black, white, sideToMove.index(), turnsPlayed);
  }

  /** {@return the position as canonical SFEN} */
  @JsonValue
  @Override
  public String toString() {
    return Sfen.format(this);
  }

  /** Whether the stones and the side to move are the same. */
  boolean repeats(Position other) {
    return black == other.black && white == other.white && sideToMove == other.sideToMove;
  }

  IllegalTurnException refusal(Turn illegal) {
    return new IllegalTurnException(explainIllegal(illegal).orElseThrow().with("turn", illegal));
  }

  int totalStones() {
    return Long.bitCount(black | white);
  }

  private long mover() {
    return bits(sideToMove);
  }

  private long opponent() {
    return bits(sideToMove.opponent());
  }

  private Outcome lossOfBoard(Side loser) {
    int board = 0;
    while (stoneCount(loser, board) > 0) {
      board++;
    }
    return Outcome.byEmptyBoard(loser.opponent(), board);
  }
}
