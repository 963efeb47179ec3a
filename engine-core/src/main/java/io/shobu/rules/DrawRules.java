package io.shobu.rules;

import static io.shobu.BadInputException.checkInput;

import io.shobu.json.NotABean;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When to call a game drawn. Shobu itself has no draw, so without these play can go on for ever.
 */
@NotABean
public final class DrawRules {
  private static final DrawRules STANDARD = new DrawRules(3, 200);
  private static final DrawRules NONE = new DrawRules(0, 0);

  private final int repetitions;
  private final int maxTurns;

  private DrawRules(int repetitions, int maxTurns) {
    this.repetitions = repetitions;
    this.maxTurns = maxTurns;
  }

  /** {@return a draw at the third occurrence of a position, or after 200 turns} */
  public static DrawRules standard() {
    return STANDARD;
  }

  /** {@return rules under which no game is drawn} */
  public static DrawRules none() {
    return NONE;
  }

  /**
   * {@return rules with these limits; 0 turns a limit off}
   *
   * @param repetitions the occurrence of a position, with the same side to move, that draws
   * @param maxTurns how many turns from its first position a game may last
   * @throws IllegalArgumentException if either is negative, or {@code repetitions} is 1
   */
  public static DrawRules of(int repetitions, int maxTurns) {
    checkInput(
        repetitions == 0 || repetitions >= 2,
        "repetitions must be 0 (off) or at least 2, not %s",
        repetitions);
    checkInput(maxTurns >= 0, "the turn limit must be 0 (off) or more, not %s", maxTurns);
    return new DrawRules(repetitions, maxTurns);
  }

  /** {@return the occurrence of a position that draws, or 0 if none does} */
  public int repetitions() {
    return repetitions;
  }

  /** {@return how many turns a game may last, or 0 for any number} */
  public int maxTurns() {
    return maxTurns;
  }

  /** {@return the win or draw that a game's last position is, if it is one} A win comes first. */
  public Optional<Outcome> outcome(Game game) {
    Optional<Outcome> win = game.position().outcome();
    if (win.isPresent()) {
      return win;
    }
    if (repetitions > 0 && game.repetitions() >= repetitions) {
      return Optional.of(Outcome.draw(Outcome.Reason.REPETITION));
    }
    if (maxTurns > 0 && game.length() >= maxTurns) {
      return Optional.of(Outcome.draw(Outcome.Reason.TURN_LIMIT));
    }
    return Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DrawRules rules
        && repetitions == rules.repetitions
        && maxTurns == rules.maxTurns;
  }

  @Override
  public int hashCode() {
    return 31 * repetitions + maxTurns;
  }

  @Override
  public String toString() {
    return "DrawRules[repetitions=" + repetitions + ", maxTurns=" + maxTurns + "]";
  }
}
