package io.shobu.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.search.Rival;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingAdviceTest {
  /** Won or lost, newest first, each against 1000. */
  @ParameterizedTest
  @CsvSource({"'', 800", "W, 1100", "L, 900", "WW, 1200", "WWW, 1400", "LLLLL, 600", "LWWW, 900"})
  void theStepDoublesWhileTheResultsStayTheSame(String results, int suggested) {
    Stream<GameSession> games =
        results.chars().mapToObj(result -> game(1000, result == 'W' ? Side.WHITE : Side.BLACK));

    assertThat(RatingAdvice.after(games).suggested()).isEqualTo(suggested);
  }

  @Test
  void itStaysOnTheScale() {
    assertThat(RatingAdvice.after(Stream.of(game(50, Side.BLACK))).suggested()).isZero();
    assertThat(RatingAdvice.after(Stream.of(game(Rival.MAX_ELO, Side.WHITE))).suggested())
        .isEqualTo(Rival.MAX_ELO);
  }

  @Test
  void levelsAndPastedPositionsDoNotCount() {
    Stream<GameSession> games =
        Stream.of(
            GameSession.begin(Position.start(), Players.againstLevel(2)).resign(),
            GameSession.begin(Position.parse(Fixtures.SHARP), new Players(0, 300, Side.BLACK))
                .resign(),
            game(1000, Side.WHITE));

    assertThat(RatingAdvice.after(games)).isEqualTo(new RatingAdvice(1100, Rival.MAX_ELO, 1000, 1));
  }

  /** The person has White. */
  private static GameSession game(int elo, Side winner) {
    GameResult result = GameResult.win(winner, GameResult.Reason.RESIGNATION);
    return GameSession.against(
        SavedGame.builder(Game.start()).result(result).build(), new Players(0, elo, Side.WHITE));
  }
}
