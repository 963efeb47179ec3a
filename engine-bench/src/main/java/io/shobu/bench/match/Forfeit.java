package io.shobu.bench.match;

/** How a player lost by misbehaving. Later releases may add ways. */
public enum Forfeit {
  /** It answered after its time and the margin. */
  TIME,
  /** It had not answered by the timeout. */
  HANG,
  /** Its process ended, or the bot threw. */
  CRASH,
  /** Its answer was not a legal turn. */
  ILLEGAL_TURN,
  /** It wrote more than a turn can need. */
  FLOOD,
  /** It refused a correct request. */
  PROTOCOL_ERROR
}
