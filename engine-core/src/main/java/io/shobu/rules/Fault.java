package io.shobu.rules;

import com.google.common.base.Ascii;
import io.shobu.Explanation;
import io.shobu.text.Text;
import java.util.Arrays;
import java.util.Map;

/**
 * What is wrong with a turn, a position or their notation. Each {@link #wording} names the values
 * that an {@link Explanation} of that kind has. An exception's explanation may also have the
 * illegal {@code turn}, its {@code number} in a game from 1, and the text {@code within} which a
 * slide is impossible.
 */
public enum Fault implements Explanation.Kind {
  /** The passive slide is not on a home board. */
  NOT_HOME_BOARD("the passive slide must be on one of {side}'s home boards, {side:homes}"),
  /** A slide starts on an empty square. */
  NO_STONE("there is no stone on {square}"),
  /** A slide starts on the opponent's stone. */
  OPPONENTS_STONE("the stone on {square} is {side:opponent}'s, and {side} is to move"),
  /** A stone is in the passive slide's way. */
  PASSIVE_BLOCKED("a passive slide cannot shove, and {square} is taken"),
  /** No attack goes with the passive slide. */
  NO_ATTACK(
      "no {side} stone on a {passive:otherColour} board can go {passive:way} to complete the turn"),
  /** Both slides are on one board. */
  SAME_BOARD(
      "both slides are on board {passive:board}; the attack must be on a {passive:otherColour} board"),
  /** The slides' boards have one colour. */
  SAME_COLOUR(
      "boards {passive:board} and {aggressive:board} are both {passive:colour}; the attack must be on a {passive:otherColour} board"),
  /** The slides differ in direction or length. */
  SLIDES_DIFFER(
      "the passive slide goes {passive:way} but the attack goes {aggressive:way}; they must match"),
  /** The attack meets the mover's own stone. */
  SHOVES_OWN_STONE("{side} cannot shove its own stone on {square}"),
  /** The attack would shove two stones. */
  SHOVES_TWO_STONES(
      "the stone on {square} is blocked by the one on {blocker}; an attack never shoves two stones"),
  /** A slide ends on another board. */
  LEAVES_BOARD("{from} to {to} is illegal: a stone never leaves its board"),
  /** A slide is crooked, too long or goes nowhere. */
  NOT_STRAIGHT("{from}{to:name} is illegal: a slide goes one or two squares in a straight line"),
  /** A side has already won. */
  GAME_OVER("the game is over ({outcome})"),
  /** No more turns can be counted. */
  COUNTER_FULL("the turn counter is at its limit"),
  /** A position has two stones on a square. */
  SHARED_SQUARE("both sides have a stone on {square}"),
  /** A position has more than four stones of a side on a board. */
  TOO_MANY_STONES("{side} has {count} stones on board {board}; four is the most"),
  /** In a position, each side has lost a board. */
  BOTH_HAVE_LOST(
      "both sides have a board with none of their stones, but only one side can have lost"),
  /** A position's count of turns is negative. */
  NEGATIVE_COUNTER("the count of turns played is negative: {count}"),
  /** Text is not a turn. */
  NOT_A_TURN(
      "'{text}' is not a turn: write the passive slide, a colon and the aggressive slide, like 0a1a2:1b1b2 (boards 0-3, files a-d, ranks 1-4)"),
  /** Text is not a slide. */
  NOT_A_SLIDE("'{text}' is not a slide: write board 0-3, then from and to, like 0a1a2"),
  /** Text is not a square. */
  NOT_A_SQUARE("'{text}' is not a square: write board 0-3, file a-d and rank 1-4, like 0a1"),
  /** An SFEN is far too long. */
  POSITION_TOO_LONG("a position cannot be longer than {limit} characters"),
  /** An SFEN does not have four boards. */
  BOARD_COUNT("a position has four boards separated by |, but '{text}' has {count}"),
  /** A board of an SFEN does not have four ranks. */
  RANK_COUNT("board {board} needs four ranks separated by /, but '{text}' has {count}"),
  /** A rank of an SFEN does not have four squares. */
  SQUARE_COUNT("rank {rank} of board {board}, '{text}', has {count} squares instead of four"),
  /** A rank of an SFEN has an unknown character. */
  BAD_SYMBOL("rank {rank} of board {board}, '{text}', may hold only B, W and the digits 1-4"),
  /** An SFEN ends after its boards. */
  SIDE_MISSING("the side to move is missing: add b or w after the boards"),
  /** An SFEN's side to move is unknown. */
  BAD_SIDE("the side to move is b or w, not '{text}'"),
  /** An SFEN's turn counter is not a number in range. */
  BAD_COUNTER("the turn counter is a number from 0 to {limit}, not '{text}'"),
  /** An SFEN goes on after its turn counter. */
  TEXT_AFTER_POSITION("'{text}' follows the turn counter, where the position should end"),
  /** A game's text has no first position. */
  POSITION_MISSING("startpos or fen SFEN is missing"),
  /** A game's text lacks the word before its turns. */
  MOVES_MISSING("'{text}' is not expected here; write moves before the turns");

  private final String wording;

  Fault(String wording) {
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
      case "homes" -> value == Side.BLACK ? "0 or 1" : "2 or 3";
      case "name" -> ((Square) value).name();
      case "board" -> Integer.toString(((Slide) value).board());
      case "colour" -> ((Slide) value).from().isOnDarkBoard() ? "dark" : "light";
      case "otherColour" -> ((Slide) value).from().isOnDarkBoard() ? "light" : "dark";
      case "way" -> way((Slide) value);
      default -> throw new IllegalArgumentException("no such form: " + form);
    };
  }

  /** Any text is the user's, and is cut short and made safe to print. */
  Explanation of(Object... values) {
    return Explanation.of(
        this,
        Arrays.stream(values)
            .map(value -> value instanceof String text ? Text.excerpt(text) : value)
            .toArray());
  }

  /** The words that go before an explanation in an exception's message. */
  static String where(Explanation explanation) {
    Map<String, Object> values = explanation.values();
    return (values.containsKey("number") ? "turn " + values.get("number") + ": " : "")
        + (values.containsKey("within") ? "in " + values.get("within") + ", " : "")
        + (values.containsKey("turn") ? values.get("turn") + " is illegal: " : "");
  }

  private static String way(Slide slide) {
    String direction = Ascii.toLowerCase(slide.direction().name()).replace('_', '-');
    return (slide.length() == 1 ? "one square " : "two squares ") + direction;
  }
}
