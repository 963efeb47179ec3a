package io.shobu.bench.match.game;

import static io.shobu.BadInputException.checkInput;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Rules that end a game early by both engines' scores, as fastchess has them. Null turns one off.
 */
public record Adjudication(@Nullable Resign resign, @Nullable Draw draw) implements Serializable {
  public static final Adjudication NONE = new Adjudication(null, null);

  /** Both engines have put the same side this far ahead, or more, for so many turns each. */
  public record Resign(int turns, int score) implements Serializable {
    /** Refuses a rule that would end any game. */
    public Resign {
      checkInput(
          turns >= 1 && score >= 1, "resigning needs a count of turns and a score of at least 1");
    }
  }

  /**
   * Each side has played {@code after} turns, and both have scored within this of zero for so many
   * turns each.
   */
  public record Draw(int after, int turns, int score) implements Serializable {
    /** Refuses a rule that would end any game. */
    public Draw {
      checkInput(
          turns >= 1 && after >= 0 && score >= 0,
          "a draw by scores needs a count of turns of at least 1, and no negative number");
    }
  }

  public boolean isOn() {
    return resign != null || draw != null;
  }
}
