package io.shobu.bench.match.game;

import com.google.common.base.Ascii;
import io.shobu.client.EngineException;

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
  /** The loser answered too late. */
  TIME,
  /** The loser did not answer at all. */
  HANG,
  /** The loser's process ended. */
  CRASH,
  /** The loser's answer was not a legal turn. */
  ILLEGAL_TURN,
  /** The loser wrote more than a turn can need. */
  FLOOD,
  /** The loser refused a correct request. */
  PROTOCOL_ERROR;

  static Termination of(EngineException.Reason reason) {
    return switch (reason) {
      case CANNOT_START, CRASH -> CRASH;
      case HANG -> HANG;
      case ILLEGAL_TURN -> ILLEGAL_TURN;
      case FLOOD -> FLOOD;
      case PROTOCOL_ERROR -> PROTOCOL_ERROR;
    };
  }

  /** {@return whether the loser misbehaved, as against being beaten on the boards} */
  public boolean isForfeit() {
    return compareTo(TIME) >= 0;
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
