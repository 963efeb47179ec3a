package io.shobu.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.board.Turns;
import io.shobu.json.NotABean;
import io.shobu.text.Grammar;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A first position and the legal turns played from it. Playing or undoing a turn takes constant
 * time, because a game shares its past with the game it came from.
 *
 * <p>Only a win stops a game from being played on; ask {@link DrawRules#outcome} about draws.
 */
@NotABean
public final class Game {
  private final @Nullable Game previous;
  private final Position first;
  private final Position position;
  private final int lastTurn;

  private Game(@Nullable Game previous, Position first, Position position, int lastTurn) {
    this.previous = previous;
    this.first = first;
    this.position = position;
    this.lastTurn = lastTurn;
  }

  /** {@return a game with no turns, from the usual first position} */
  public static Game start() {
    return from(Position.start());
  }

  /** {@return a game with no turns, from any position} */
  public static Game from(Position first) {
    return new Game(null, requireNonNull(first), first, Turns.NONE);
  }

  /**
   * Reads {@code startpos} or SFEN, and then perhaps {@code moves} and turns, as UGI's {@code
   * position} takes them and {@link #toString} writes them. {@code fen} may come before SFEN.
   * Letter case and extra spaces do not matter.
   *
   * @throws NotationException if the position or a turn is malformed
   * @throws IllegalPositionException if the position is impossible
   * @throws IllegalTurnException with its number and the reason, if a turn is illegal
   */
  public static Game parse(String text) {
    Grammar.Command command = Grammar.command(text);
    if (command.position().isEmpty()) {
      throw new NotationException(Fault.POSITION_MISSING.of());
    }
    Game game = from(Position.parse(command.position()));
    if (!command.strays().isEmpty()) {
      throw new NotationException(Fault.MOVES_MISSING.of(command.strays().get(0)));
    }
    for (String turn : command.turns()) {
      game = game.playNumbered(turn);
    }
    return game;
  }

  /**
   * {@return this game with one more turn}
   *
   * @throws IllegalTurnException with the reason, if the turn is illegal
   */
  public Game play(Turn turn) {
    return new Game(this, first, position.play(turn), turn.pack());
  }

  /** {@return this game without its last turn, or empty if it has no turns} */
  public Optional<Game> undo() {
    return Optional.ofNullable(previous);
  }

  /** {@return the position that the game began in} */
  public Position firstPosition() {
    return first;
  }

  /** {@return the position after the last turn} */
  public Position position() {
    return position;
  }

  /** {@return how many turns have been played since the first position} */
  public int length() {
    return position.turnsPlayed() - first.turnsPlayed();
  }

  /** {@return the last turn, or empty if there is none} */
  public Optional<Turn> lastTurn() {
    return previous == null ? Optional.empty() : Optional.of(Turn.unpack(lastTurn));
  }

  /** {@return the turns in the order played} The list is built on each call. */
  public ImmutableList<Turn> turns() {
    ImmutableList.Builder<Turn> backwards = ImmutableList.builderWithExpectedSize(length());
    for (Game game = this; game.previous != null; game = game.previous) {
      backwards.add(Turn.unpack(game.lastTurn));
    }
    return backwards.build().reverse();
  }

  /** {@return every position from the first to the present one} The list is built on each call. */
  public ImmutableList<Position> positions() {
    ImmutableList.Builder<Position> backwards = ImmutableList.builderWithExpectedSize(length() + 1);
    for (Game game = this; game != null; game = game.previous) {
      backwards.add(game.position);
    }
    return backwards.build().reverse();
  }

  /**
   * {@return how often the present position has come up, counting this time} The stones and the
   * side to move must be the same.
   */
  public int repetitions() {
    int count = 0;
    // A stone never returns, so nothing from before the last shove-off can come up again.
    for (Game game = this;
        game != null && game.position.totalStones() == position.totalStones();
        game = game.previous) {
      count += game.position.repeats(position) ? 1 : 0;
    }
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game game && first.equals(game.first) && turns().equals(game.turns());
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, position);
  }

  /** {@return the first position's SFEN, then "moves" and the turns if there are any} */
  @Override
  public String toString() {
    return previous == null
        ? first.toString()
        : turns().stream()
            .map(Turn::toString)
            .collect(Collectors.joining(" ", first + " moves ", ""));
  }

  private Game playNumbered(String turn) {
    try {
      return play(Turn.parse(turn));
    } catch (NotationException e) {
      throw new NotationException(e.explanation().orElseThrow().with("number", length() + 1));
    } catch (IllegalTurnException e) {
      throw new IllegalTurnException(e.explanation().orElseThrow().with("number", length() + 1));
    }
  }
}
