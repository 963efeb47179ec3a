package io.shobu.coach;

import io.shobu.Explanation;
import io.shobu.rules.Side;
import io.shobu.rules.Square;

/**
 * Why a turn is worse than another. Each {@link #wording} names the values that an {@link
 * Explanation} of that kind has. {@code side} is always the one that played the turn.
 */
public enum Reason implements Explanation.Kind {
  /** Both turns win, and the better one sooner. A count is exact, or else an upper bound. */
  SLOWER_WIN("wins {exact:in} {turns} where {side} could win {betterExact:in} {betterTurns}"),
  /** The better turn wins at once by emptying a board. */
  LAST_STONE_SPARED("misses the chance to shove off {side:opponent}'s last stone on board {board}"),
  /** The better turn wins at once by leaving no legal turn. */
  BLOCKADE_MISSED("misses the chance to leave {side:opponent} with no legal turn"),
  /** The better turn wins, and this one does not as soon. */
  WIN_PASSED_UP("passes up a win {exact:in} {turns}"),
  /** It loses at once by an emptied board. */
  LAST_STONE_LOST("lets {side:opponent} shove off {side}'s last stone on board {board}"),
  /** It loses at once by having no legal turn. */
  BLOCKADE_ALLOWED("lets {side:opponent} leave {side} with no legal turn"),
  /** It loses, and the better turn does not as soon. */
  LOSS_ALLOWED("lets {side:opponent} force a win {exact:in} {turns}"),
  /** Both turns lose, and this one sooner. */
  LOSS_HASTENED("lets {side:opponent} force a win {exact:in} {turns} instead of {betterTurns}"),
  /** It passes up a win and allows a loss. Each value is an {@link Explanation}. */
  WIN_TURNED_TO_LOSS("{win}, and {loss}"),
  /** The reply shoves off a stone. */
  STONE_LOST("lets {side:opponent} shove off {side}'s stone on {square:place}"),
  /** The reply shoves off one of a board's last two stones. */
  LAST_BUT_ONE_LOST(
      "lets {side:opponent} shove off {side}'s stone on {square:place}, leaving only one there"),
  /** The better turn shoves off a stone. */
  SHOVE_OFF_MISSED("misses the chance to shove off {side:opponent}'s stone on {square:place}"),
  /** It leaves a stone that can be shoved off. */
  STONE_IN_DANGER("leaves {side}'s stone on {square:place} in danger"),
  /** The expected play costs a stone within three replies. */
  STONE_LOST_LATER("soon costs {side} a stone on board {board}"),
  /** The better turn threatens a stone. */
  THREAT_MISSED("misses the chance to threaten {side:opponent}'s stone on {square:place}"),
  /** It leaves fewer passive slides open. */
  FEWER_STRIDES("leaves {side}'s home boards {count} ways to slide instead of {betterCount}"),
  /** The player is still ahead, by less. */
  LEAD_REDUCED("gives up some of {side}'s lead"),
  /** The player was ahead, and the game is now level or drawn. */
  LEAD_GIVEN_UP("gives up {side}'s lead"),
  /** The player was not behind, and now is. */
  LEAD_LOST("hands {side:opponent} the lead"),
  /** The player was behind, and is now further behind. */
  FURTHER_BEHIND("lets {side:opponent} pull further ahead");

  private final String wording;

  Reason(String wording) {
    this.wording = wording;
  }

  @Override
  public String wording() {
    return wording;
  }

  @Override
  public String inWords(Object value, String form) {
    return switch (form) {
      case "opponent" -> ((Side) value).opponent().toString();
      case "in" -> (Boolean) value ? "in" : "within";
      case "place" -> value.toString().substring(1) + " of board " + ((Square) value).board();
      default -> throw new IllegalArgumentException("no such form: " + form);
    };
  }

  Explanation of(Object... values) {
    return Explanation.of(this, values);
  }
}
