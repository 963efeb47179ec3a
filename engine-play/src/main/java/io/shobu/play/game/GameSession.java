package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One game and who plays it.
 *
 * @param saved the game, with its result and all else that its file said
 * @param level the rival's, or {@link #TWO_PEOPLE}
 * @param side the person's, or with two people the side that is nearest
 * @param seed the rival's
 * @param cutAtDepth how far the rival saw before the last turn, if time cut its search
 */
public record GameSession(
    SavedGame saved, int level, Side side, long seed, @Nullable Integer cutAtDepth) {
  public static final int TWO_PEOPLE = 0;

  /** Ten times the turn limit. Only an opened file can be longer. */
  public static final int MAX_TURNS = 2000;

  public GameSession {
    checkLength(saved.game().length());
  }

  /** A new game. */
  public static GameSession begin(Position first, int level, Side side) {
    return begin(Game.from(first), level, side);
  }

  private static GameSession begin(Game game, int level, Side side) {
    SavedGame.Builder saved = SavedGame.builder(game);
    if (level != TWO_PEOPLE) {
      saved.playerName(side.opponent(), "Level " + level).playerIsBot(side.opponent(), true);
    }
    return against(saved.build(), level, side);
  }

  /** The rival gets a seed of its own, so that a memorised line does not win twice. */
  static GameSession against(SavedGame saved, int level, Side side) {
    return new GameSession(saved, level, side, ThreadLocalRandom.current().nextLong(), null);
  }

  /** A game from a file. No rival joins it, so nothing is played until someone wants it to be. */
  public static GameSession opened(SavedGame saved) {
    return new GameSession(saved, TWO_PEOPLE, Side.BLACK, 0, null);
  }

  public static void checkLength(int turns) {
    checkInput(
        turns <= MAX_TURNS, "the game has %s turns; the page takes up to %s", turns, MAX_TURNS);
  }

  public Game game() {
    return saved.game();
  }

  /** The side of the person who played a rival, or empty if two people played. */
  public Optional<Side> ownSide() {
    return level == TWO_PEOPLE ? Optional.empty() : Optional.of(side);
  }

  Rival rival() {
    return Rival.of(level, seed);
  }

  Optional<OutcomeView> outcome() {
    return OutcomeView.of(game(), saved.result());
  }

  boolean isRivalToMove() {
    return level != TWO_PEOPLE && game().position().sideToMove() != side && outcome().isEmpty();
  }

  /** After a person's turn. */
  public GameSession play(Turn turn) {
    checkGoesOn();
    if (isRivalToMove()) {
      throw RefusedException.conflict("it is the rival's turn");
    }
    return with(game().play(turn), null);
  }

  /** After the rival's turn. */
  public GameSession play(Opponent.Reply reply) {
    return with(game().play(reply.turn()), reply.cutAtDepth());
  }

  public GameSession resign() {
    checkGoesOn();
    GameResult loss = GameResult.win(side.opponent(), GameResult.Reason.RESIGNATION);
    return new GameSession(saved.toBuilder().result(loss).build(), level, side, seed, null);
  }

  /** With only its first {@code length} turns. */
  public GameSession rewind(int length) {
    Game game = game();
    checkInput(length <= game.length(), "the game has only %s turns", game.length());
    while (game.length() > length) {
      game = game.undo().orElseThrow();
    }
    return with(game, null);
  }

  /** Goes on from the first {@code length} turns. Other players make it a game of their own. */
  public GameSession playOn(int length, int nextLevel, Side nextSide) {
    GameSession kept = rewind(length);
    boolean samePlayers = nextLevel == level && (level == TWO_PEOPLE || nextSide == side);
    return samePlayers ? kept : begin(kept.game(), nextLevel, nextSide);
  }

  void checkGoesOn() {
    if (outcome().isPresent()) {
      throw RefusedException.conflict("the game is over");
    }
  }

  private GameSession with(Game game, @Nullable Integer cut) {
    GameResult result =
        DrawRules.standard().outcome(game).map(GameResult::of).orElseGet(GameResult::unfinished);
    return new GameSession(
        saved.toBuilder().game(game).result(result).build(), level, side, seed, cut);
  }
}
