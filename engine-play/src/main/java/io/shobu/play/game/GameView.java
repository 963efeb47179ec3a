package io.shobu.play.game;

import io.shobu.record.SavedGame;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The streak or practice, as the page is told of it. The rival's seed stays on the server. */
public record GameView(
    long revision,
    @Nullable StreakScore run,
    int level,
    @Nullable Integer elo,
    Side side,
    @Nullable Side ownSide,
    Names names,
    Position start,
    List<Turn> turns,
    Scene scene,
    boolean inProgress,
    boolean rivalToMove,
    @Nullable Integer cutAtDepth,
    List<String> notices) {

  /** The players' names, if the game has them. */
  public record Names(@Nullable String black, @Nullable String white) {
    public static Names of(SavedGame saved) {
      return new Names(
          saved.playerName(Side.BLACK).orElse(null), saved.playerName(Side.WHITE).orElse(null));
    }
  }

  public static GameView of(GameState state, List<String> notices) {
    GameSession session = state.session();
    return new GameView(
        state.revision(),
        state.score(),
        session.level(),
        session.elo(),
        session.side(),
        session.ownSide().orElse(null),
        Names.of(session.saved()),
        session.game().firstPosition(),
        session.game().turns(),
        Scene.of(session.game(), session.outcome()),
        state.isInProgress(),
        session.isRivalToMove(),
        session.cutAtDepth(),
        notices);
  }
}
