package io.shobu.bench.match.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.match.Matches;
import io.shobu.bench.match.TournamentBuilder.SprtModel;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningOrder;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScoreboardTest {
  private static final Sprt WIDE = new Sprt(-100, 100, 0.05, 0.05, SprtModel.LOGISTIC);

  private static Scoreboard score(MatchConfig config, List<PlayedGame> games) {
    Scoreboard board = new Scoreboard(config, Matches.schedule(config));
    games.forEach(board::add);
    return board;
  }

  @Test
  void creditsEachPairToBothEngines() {
    MatchConfig config = Matches.of(3, null, "a", "b");
    Schedule schedule = Matches.schedule(config);

    Scoreboard board =
        score(
            config,
            List.of(
                Matches.wonBy(0, schedule.pairing(0)),
                Matches.drawn(schedule.pairing(1)),
                Matches.wonBy(0, schedule.pairing(3)),
                Matches.wonBy(1, schedule.pairing(2)),
                Matches.wonBy(0, schedule.pairing(5))));

    assertThat(board.standing(0).pairs()).isEqualTo(new Pentanomial(0, 0, 1, 1, 0));
    assertThat(board.standing(1).pairs()).isEqualTo(new Pentanomial(0, 1, 1, 0, 0));
    assertThat(board.standing(0).games()).isEqualTo(new WinDrawLoss(3, 1, 1));
    assertThat(ProgressText.line(board, 2, Duration.ofSeconds(150)))
        .isEqualTo("5/6  a +3 =1 -1  Elo +89 +/-432  1:15 left");
  }

  @Test
  void theSprtWaitsForASlowPair() {
    MatchConfig config = Matches.of(50, WIDE, "a", "b");
    Schedule schedule = Matches.schedule(config);
    Scoreboard board = new Scoreboard(config, schedule);
    for (int index = 1; index < 40; index++) {
      board.add(Matches.wonBy(0, schedule.pairing(index)));
    }
    assertThat(board.isFinished()).isFalse();

    board.add(Matches.wonBy(0, schedule.pairing(0)));

    assertThat(board.verdict()).isEqualTo(Verdict.H1);
    assertThat(board.tested().pairs().pairs()).isEqualTo(6);
  }

  @Property(seed = "1", tries = 20)
  void nothingDependsOnTheOrderOfArrival(@ForAll long seed, @ForAll boolean tournament) {
    MatchConfig config =
        tournament ? Matches.of(9, null, "a", "b", "c", "d") : Matches.of(60, WIDE, "a", "b");
    Schedule schedule = Matches.schedule(config);
    Random random = new Random(seed);
    List<PlayedGame> games = new ArrayList<>();
    for (int index = 0; index < schedule.games(); index++) {
      Pairing pairing = schedule.pairing(index);
      int winner = random.nextBoolean() ? pairing.black() : pairing.white();
      games.add(random.nextInt(5) == 0 ? Matches.drawn(pairing) : Matches.wonBy(winner, pairing));
    }
    Scoreboard inOrder = score(config, games);

    Collections.shuffle(games, random);
    Scoreboard shuffled = score(config, games);

    assertThat(shuffled)
        .usingRecursiveComparison()
        .ignoringFieldsOfTypes(LongSummaryStatistics.class, MatchConfig.class, Schedule.class)
        .isEqualTo(inOrder);
    assertThat(shuffled.games()).isEqualTo(schedule.games());
  }

  @Test
  void theHistoryStaysShortAndEndsAtThePresent() {
    MatchConfig config = Matches.of(1000, null, "a", "b");
    Schedule schedule = Matches.schedule(config);
    List<PlayedGame> games =
        IntStream.range(0, 2000).mapToObj(schedule::pairing).map(Matches::drawn).toList();

    List<PairHistory.Point> points = PairHistory.of(score(config, games));

    assertThat(points).hasSizeBetween(200, 400);
    assertThat(points).map(PairHistory.Point::rounds).isSorted().endsWith(999, 1000);
    assertThat(points.get(points.size() - 1).pairs().get(1).even()).isEqualTo(1000);
  }

  /** The third round has the first one's opening again, and so has the fourth the second's. */
  @Test
  void aPairThatRepeatsAGameIsNoEvidenceWheneverItArrives() {
    MatchConfig config = Matches.of(4, null, "a", "b");
    Schedule schedule =
        new Schedule(
            config,
            List.of(),
            new OpeningOrder(Matches.schedule(config).openings().list().subList(0, 2)));
    Scoreboard board = new Scoreboard(config, schedule);
    for (int index = 7; index >= 0; index--) {
      Pairing pairing = schedule.pairing(index);
      List<PlayedTurn> turns = List.of(new PlayedTurn(index >= 5 ? "another" : "one", 0, "", 0, 0));
      board.add(new PlayedGame(pairing, turns, Side.BLACK, Termination.CRASH, ""));
    }

    assertThat(board.standing(0).games().games()).isEqualTo(8);
    assertThat(board.standing(0).pairs().pairs()).isEqualTo(3);
    assertThat(board.repeatedPairs()).isEqualTo(1);
  }
}
