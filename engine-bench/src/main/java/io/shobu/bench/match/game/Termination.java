package io.shobu.bench.match.game;

import com.google.common.base.Ascii;
import io.shobu.bench.match.Forfeit;
import io.shobu.client.EngineException;
import io.shobu.rules.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a game of a match ended. Saved games hold these names, so none can change. */
public enum Termination {
  EMPTY_BOARD,
  NO_LEGAL_TURN,
  REPETITION,
  TURN_LIMIT,
  /** Both engines scored the game as won for one side. */
  ADJUDICATED_WIN,
  /** Both engines scored the game as level. */
  ADJUDICATED_DRAW,
  TIME(Forfeit.TIME),
  HANG(Forfeit.HANG),
  CRASH(Forfeit.CRASH),
  ILLEGAL_TURN(Forfeit.ILLEGAL_TURN),
  FLOOD(Forfeit.FLOOD),
  PROTOCOL_ERROR(Forfeit.PROTOCOL_ERROR);

  private final @Nullable Forfeit forfeit;

  Termination() {
    this(null);
  }

  Termination(@Nullable Forfeit forfeit) {
    this.forfeit = forfeit;
  }

  static Termination of(Outcome.Reason reason) {
    return switch (reason) {
      case EMPTY_BOARD -> EMPTY_BOARD;
      case NO_LEGAL_TURN -> NO_LEGAL_TURN;
      case REPETITION -> REPETITION;
      case TURN_LIMIT -> TURN_LIMIT;
    };
  }

  static Termination of(EngineException.Reason reason) {
    return switch (reason) {
      case CANNOT_START, CRASH -> CRASH;
      case HANG -> HANG;
      case ILLEGAL_TURN -> ILLEGAL_TURN;
      case FLOOD -> FLOOD;
      case PROTOCOL_ERROR -> PROTOCOL_ERROR;
    };
  }

  /** {@return how the loser misbehaved, if it did} */
  public Optional<Forfeit> forfeit() {
    return Optional.ofNullable(forfeit);
  }

  /** {@return whether the loser misbehaved, as against being beaten on the boards} */
  public boolean isForfeit() {
    return forfeit != null;
  }

  /** {@return whether nobody won} */
  public boolean isDraw() {
    return this == REPETITION || this == TURN_LIMIT || this == ADJUDICATED_DRAW;
  }

  /** {@return whether the engines' scores ended the game} */
  public boolean isByScores() {
    return this == ADJUDICATED_WIN || this == ADJUDICATED_DRAW;
  }

  /** {@return the name in JSON, such as "illegal_turn"} */
  public String key() {
    return Ascii.toLowerCase(name());
  }

  /** {@return the name for people, such as "illegal turn"} */
  public String words() {
    return key().replace('_', ' ');
  }
}
