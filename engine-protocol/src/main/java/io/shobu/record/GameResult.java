package io.shobu.record;

import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import io.shobu.json.NotABean;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result that a saved game declares, in SSGF's terms. It is immutable. A reason that does not
 * go with the outcome, such as a draw by resignation, is a {@link SavedGameException}.
 */
@NotABean
public final class GameResult {
  private static final String BLACK = "b";
  private static final String WHITE = "w";
  private static final String DRAW = "draw";
  private static final String ONGOING = "ongoing";

  /** Why a game ended or stopped. */
  public enum Reason {
    /** A win on the boards. Such a game can have no other reason. */
    RULES,
    /** A win because the loser gave up. */
    RESIGNATION,
    /** A win on time. */
    TIMEOUT,
    /** A draw that the players agreed. */
    AGREEMENT,
    /** A referee's win or draw: a crash, an illegal turn, or the draw rules. */
    ADJUDICATION,
    /** No result yet. */
    UNFINISHED,
    /** No result, and none to come. */
    ABANDONMENT,
    /** No result, and the turn counter can go no higher. */
    COUNTER_LIMIT;

    /** {@return the reason as SSGF spells it} */
    @Override
    public String toString() {
      return Ascii.toLowerCase(name());
    }

    private List<String> outcomes() {
      return switch (this) {
        case RULES, RESIGNATION, TIMEOUT -> List.of(BLACK, WHITE);
        case AGREEMENT -> List.of(DRAW);
        case ADJUDICATION -> List.of(BLACK, WHITE, DRAW);
        case UNFINISHED, ABANDONMENT, COUNTER_LIMIT -> List.of(ONGOING);
      };
    }
  }

  private final String outcome;
  private final Reason reason;

  private GameResult(String outcome, Reason reason) {
    if (!reason.outcomes().contains(outcome)) {
      throw new SavedGameException(
          "result: reason '%s' goes with outcome %s, not %s"
              .formatted(reason, String.join(" or ", reason.outcomes()), quote(outcome)));
    }
    this.outcome = outcome;
    this.reason = reason;
  }

  /** {@return a win by the rules, resignation, timeout or adjudication} */
  public static GameResult win(Side winner, Reason reason) {
    return new GameResult(winner == Side.BLACK ? BLACK : WHITE, reason);
  }

  /** {@return a draw by agreement or adjudication} */
  public static GameResult draw(Reason reason) {
    return new GameResult(DRAW, reason);
  }

  /** {@return the result of a game that goes on} */
  public static GameResult unfinished() {
    return new GameResult(ONGOING, Reason.UNFINISHED);
  }

  /** {@return the result of a game that was given up with no winner} */
  public static GameResult abandoned() {
    return new GameResult(ONGOING, Reason.ABANDONMENT);
  }

  /** {@return a win by the rules, or for a draw by the draw rules, a draw by adjudication} */
  public static GameResult of(Outcome outcome) {
    return outcome
        .winner()
        .map(winner -> win(winner, Reason.RULES))
        .orElseGet(() -> draw(Reason.ADJUDICATION));
  }

  /** {@return the winner, or empty for a draw or a game with no result} */
  public Optional<Side> winner() {
    return switch (outcome) {
      case BLACK -> Optional.of(Side.BLACK);
      case WHITE -> Optional.of(Side.WHITE);
      default -> Optional.empty();
    };
  }

  /** {@return whether the game was drawn} */
  public boolean isDraw() {
    return outcome.equals(DRAW);
  }

  /** {@return why the game ended or stopped} */
  public Reason reason() {
    return reason;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameResult result
        && outcome.equals(result.outcome)
        && reason == result.reason;
  }

  @Override
  public int hashCode() {
    return Objects.hash(outcome, reason.name());
  }

  /** {@return words for people, such as "White wins by resignation"} */
  @Override
  public String toString() {
    return switch (reason) {
      case UNFINISHED -> "Unfinished";
      case ABANDONMENT -> "Abandoned";
      case COUNTER_LIMIT -> "Stopped at the turn counter's limit";
      default ->
          winner().map(side -> side + " wins").orElse("Draw")
              + (reason == Reason.RULES ? " by the " : " by ")
              + reason;
    };
  }

  /** The result that needs no declaring: the win on the boards, if there is one. */
  static GameResult shownBy(Position last) {
    return last.outcome().map(GameResult::of).orElseGet(GameResult::unfinished);
  }

  static List<GameResult> all() {
    return Arrays.stream(Reason.values())
        .flatMap(reason -> reason.outcomes().stream().map(each -> new GameResult(each, reason)))
        .toList();
  }

  static GameResult parse(String outcome, String reason) {
    for (Reason known : Reason.values()) {
      if (known.toString().equals(reason)) {
        return new GameResult(outcome, known);
      }
    }
    throw new SavedGameException(
        "result.reason must be one of %s, not %s"
            .formatted(Arrays.toString(Reason.values()), quote(reason)));
  }

  /** The outcome as SSGF spells it. */
  String outcome() {
    return outcome;
  }

  /** Throws unless a game that stopped in this position can have this result. */
  void checkAgainst(Position last) {
    Optional<Outcome> win = last.outcome();
    boolean fits = win.isPresent() ? equals(of(win.get())) : reason != Reason.RULES;
    if (!fits) {
      throw new SavedGameException(
          "the result says '%s', but in the last position %s"
              .formatted(this, win.map(Outcome::toString).orElse("nobody has won")));
    }
    if (reason == Reason.COUNTER_LIMIT && last.turnsPlayed() != Integer.MAX_VALUE) {
      throw new SavedGameException(
          "the result says counter_limit, but the turn counter is only " + last.turnsPlayed());
    }
  }
}
