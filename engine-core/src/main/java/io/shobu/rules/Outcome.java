package io.shobu.rules;

import io.shobu.json.NotABean;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
@NotABean
public final class Outcome {
  /** Why a game ended. No later release adds a constant. */
  public enum Reason {
    /** The loser has no stone left on some board. */
    EMPTY_BOARD,
    /** The loser was to move and had no legal turn. */
    NO_LEGAL_TURN,
    /** Drawn by the {@link DrawRules}: a position came up too often. */
    REPETITION,
    /** Drawn by the {@link DrawRules}: the game went on too long. */
    TURN_LIMIT
  }

  private static final int NO_BOARD = -1;

  private final Reason reason;
  private final @Nullable Side winner;
  private final int emptiedBoard;

  private Outcome(Reason reason, @Nullable Side winner, int emptiedBoard) {
    this.reason = reason;
    this.winner = winner;
    this.emptiedBoard = emptiedBoard;
  }

  static Outcome byEmptyBoard(Side winner, int board) {
    return new Outcome(Reason.EMPTY_BOARD, winner, board);
  }

  static Outcome byNoLegalTurn(Side winner) {
    return new Outcome(Reason.NO_LEGAL_TURN, winner, NO_BOARD);
  }

  static Outcome draw(Reason reason) {
    return new Outcome(reason, null, NO_BOARD);
  }

  /** {@return why the game ended} */
  public Reason reason() {
    return reason;
  }

  /** {@return the winner, or empty for a draw} */
  public Optional<Side> winner() {
    return Optional.ofNullable(winner);
  }

  /** {@return the first board on which the loser has no stone, if the game ended that way} */
  public OptionalInt emptiedBoard() {
    return emptiedBoard == NO_BOARD ? OptionalInt.empty() : OptionalInt.of(emptiedBoard);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome outcome
        && reason == outcome.reason
        && winner == outcome.winner
        && emptiedBoard == outcome.emptiedBoard;
  }

  @Override
  public int hashCode() {
    return Objects.hash(reason, winner, emptiedBoard);
  }

  /** {@return a sentence for people, such as "Black wins: White has no stone on board 2"} */
  @Override
  public String toString() {
    if (winner == null) {
      return reason == Reason.REPETITION ? "Draw by repetition" : "Draw at the turn limit";
    }
    String lack = reason == Reason.EMPTY_BOARD ? "stone on board " + emptiedBoard : "legal turn";
    return winner + " wins: " + winner.opponent() + " has no " + lack;
  }
}
