package io.shobu.bench.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScoreboardTest {
  private static final Sprt WIDE = new Sprt(-100, 100, 0.05, 0.05, Sprt.Model.LOGISTIC);

  private static Scoreboard score(Plan plan, List<PlayedGame> games) {
    Scoreboard board = new Scoreboard(plan, Plans.schedule(plan));
    games.forEach(board::add);
    return board;
  }

  @Test
  void creditsEachPairToBothEngines() {
    Plan plan = Plans.of(3, null, "a", "b");
    Schedule schedule = Plans.schedule(plan);

    Scoreboard board =
        score(
            plan,
            List.of(
                Plans.wonBy(0, schedule.fixture(0)),
                Plans.drawn(schedule.fixture(1)),
                Plans.wonBy(0, schedule.fixture(3)),
                Plans.wonBy(1, schedule.fixture(2)),
                Plans.wonBy(0, schedule.fixture(5))));

    assertThat(board.standing(0).pairs()).isEqualTo(new Pentanomial(0, 0, 1, 1, 0));
    assertThat(board.standing(1).pairs()).isEqualTo(new Pentanomial(0, 1, 1, 0, 0));
    assertThat(board.standing(0).games()).isEqualTo(new Tally(3, 1, 1));
    assertThat(Progress.line(board, 2, Duration.ofSeconds(150)))
        .isEqualTo("5/6  a +3 =1 -1  Elo +89 +/-136  1:15 left");
  }

  @Test
  void theSprtWaitsForASlowPair() {
    Plan plan = Plans.of(50, WIDE, "a", "b");
    Schedule schedule = Plans.schedule(plan);
    Scoreboard board = new Scoreboard(plan, schedule);
    for (int index = 1; index < 40; index++) {
      board.add(Plans.wonBy(0, schedule.fixture(index)));
    }
    assertThat(board.isFinished()).isFalse();

    board.add(Plans.wonBy(0, schedule.fixture(0)));

    assertThat(board.verdict()).isEqualTo(Sprt.Verdict.H1);
    assertThat(board.tested().pairs()).isEqualTo(6);
  }

  @Property(seed = "1", tries = 60)
  void nothingDependsOnTheOrderOfArrival(@ForAll long seed, @ForAll boolean tournament) {
    Plan plan = tournament ? Plans.of(9, null, "a", "b", "c", "d") : Plans.of(60, WIDE, "a", "b");
    Schedule schedule = Plans.schedule(plan);
    Random random = new Random(seed);
    List<PlayedGame> games = new ArrayList<>();
    for (int index = 0; index < schedule.games(); index++) {
      Fixture fixture = schedule.fixture(index);
      int winner = random.nextBoolean() ? fixture.black() : fixture.white();
      games.add(random.nextInt(5) == 0 ? Plans.drawn(fixture) : Plans.wonBy(winner, fixture));
    }
    Scoreboard inOrder = score(plan, games);

    Collections.shuffle(games, random);
    Scoreboard shuffled = score(plan, games);

    assertThat(SummaryJson.of(shuffled)).isEqualTo(SummaryJson.of(inOrder));
    assertThat(shuffled.history()).isEqualTo(inOrder.history());
  }

  @Test
  void theHistoryStaysShortAndEndsAtThePresent() {
    History history = new History();
    for (int rounds = 1; rounds <= 10_001; rounds++) {
      history.add(new History.Point(rounds, List.of()));
    }

    assertThat(history.points()).hasSizeBetween(200, 400);
    assertThat(history.points()).map(History.Point::rounds).isSorted().endsWith(9984, 10_001);
  }
}
