package io.shobu.play.game;

import com.google.common.primitives.Ints;
import io.shobu.rules.Position;
import io.shobu.search.Rival;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rating to play next, by a staircase: up after a win and down after a loss, in steps that
 * double while the results stay the same, so that a few games find the player's strength.
 *
 * @param max the highest rating that there is
 * @param last the rating in the last game that counts, if one does
 * @param run how many of the last games in a row were won, or if negative, lost
 */
public record RatingAdvice(int suggested, int max, @Nullable Integer last, int run) {
  /** A newcomer who shoves when they can should win most games against it. */
  private static final int FIRST = 800;

  private static final int STEP = 100;
  private static final int MAX_DOUBLINGS = 2;
  private static final int GAMES_READ = 100;

  public static RatingAdvice from(GameArchive archive) throws IOException {
    return after(archive.latest("practice", GAMES_READ));
  }

  /** The games come newest first. One from a position that was set up says little of strength. */
  static RatingAdvice after(Stream<GameSession> games) {
    List<GameSession> rated =
        games
            .filter(game -> game.elo() != null && game.outcome().isPresent())
            .filter(game -> game.game().firstPosition().equals(Position.start()))
            .toList();
    if (rated.isEmpty()) {
      return new RatingAdvice(FIRST, Rival.MAX_ELO, null, 0);
    }
    int last = Objects.requireNonNull(rated.get(0).elo());
    int sign = signOf(rated.get(0));
    int alike = (int) rated.stream().takeWhile(game -> signOf(game) == sign).count();
    int step = STEP << Math.min(alike - 1, MAX_DOUBLINGS);
    int suggested = Ints.constrainToRange(last + sign * step, 0, Rival.MAX_ELO);
    return new RatingAdvice(suggested, Rival.MAX_ELO, last, sign * alike);
  }

  /** 1 for the person's win, -1 for a loss and 0 for a draw. */
  private static int signOf(GameSession game) {
    return game.outcome()
        .map(OutcomeView::winner)
        .map(won -> won == game.side() ? 1 : -1)
        .orElse(0);
  }
}
