package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import io.shobu.protocol.json.Json;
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
 * @param seed the rival's
 * @param cutAtDepth how far the rival saw before the last turn, if time cut its search
 */
public record GameSession(
    SavedGame saved, Players players, long seed, @Nullable Integer cutAtDepth) {
  /** The page sends whole games in its requests. Only an opened file can be longer. */
  public static final int MAX_TURNS = Json.MAX_TURNS;

  public GameSession {
    checkLength(saved.game().length());
  }

  /** A new game. */
  public static GameSession begin(Position first, Players players) {
    return begin(Game.from(first), players);
  }

  private static GameSession begin(Game game, Players players) {
    SavedGame.Builder saved = SavedGame.builder(game);
    if (players.hasRival()) {
      Side rival = players.side().opponent();
      saved.playerName(rival, players.rivalName()).playerIsBot(rival, true);
    }
    return against(saved.build(), players);
  }

  /** The rival gets a seed of its own, so that a memorised line does not win twice. */
  static GameSession against(SavedGame saved, Players players) {
    return new GameSession(saved, players, ThreadLocalRandom.current().nextLong(), null);
  }

  /** A game from a file. No rival joins it, so nothing is played until someone wants it to be. */
  public static GameSession opened(SavedGame saved) {
    return new GameSession(saved, Players.TWO_PEOPLE, 0, null);
  }

  public static void checkLength(int turns) {
    checkInput(
        turns <= MAX_TURNS, "the game has %s turns; the page takes up to %s", turns, MAX_TURNS);
  }

  public Game game() {
    return saved.game();
  }

  public int level() {
    return players.level();
  }

  public @Nullable Integer elo() {
    return players.elo();
  }

  public Side side() {
    return players.side();
  }

  /** The side of the person who played a rival, or empty if two people played. */
  public Optional<Side> ownSide() {
    return players.hasRival() ? Optional.of(side()) : Optional.empty();
  }

  Rival rival() {
    return players.rival(seed);
  }

  Optional<OutcomeView> outcome() {
    return OutcomeView.of(game(), saved.result());
  }

  boolean isRivalToMove() {
    return players.hasRival() && game().position().sideToMove() != side() && outcome().isEmpty();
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
    GameResult loss = GameResult.win(side().opponent(), GameResult.Reason.RESIGNATION);
    return new GameSession(saved.toBuilder().result(loss).build(), players, seed, null);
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
  public GameSession playOn(int length, Players next) {
    GameSession kept = rewind(length);
    return next.areSameAs(players) ? kept : begin(kept.game(), next);
  }

  /** Whether the same players made the same turns, to the same result. */
  boolean repeats(GameSession other) {
    return players.areSameAs(other.players)
        && game().equals(other.game())
        && outcome().equals(other.outcome());
  }

  /** Whether one more turn, or giving up, makes this game the finished one. */
  boolean leadsTo(GameSession finished) {
    Game last = finished.game();
    return outcome().isEmpty()
        && players.equals(finished.players)
        && (last.equals(game()) || last.undo().equals(Optional.of(game())));
  }

  /** With the last turn and the result of a game that this one {@link #leadsTo}. */
  GameSession endedAs(GameSession finished) {
    SavedGame ended =
        saved.toBuilder().game(finished.game()).result(finished.saved.result()).build();
    return new GameSession(ended, players, seed, null);
  }

  void checkGoesOn() {
    if (outcome().isPresent()) {
      throw RefusedException.conflict("the game is over");
    }
  }

  private GameSession with(Game game, @Nullable Integer cut) {
    GameResult result =
        DrawRules.standard().outcome(game).map(GameResult::of).orElseGet(GameResult::unfinished);
    return new GameSession(saved.toBuilder().game(game).result(result).build(), players, seed, cut);
  }
}
