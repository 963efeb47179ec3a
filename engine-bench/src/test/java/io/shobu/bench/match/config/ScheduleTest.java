package io.shobu.bench.match.config;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.match.Matches;
import io.shobu.bench.match.game.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ScheduleTest {
  private static final MatchConfig MOST = Matches.of(1, null, "abcdefghij".split(""));
  private static final OpeningOrder OPENINGS =
      new OpeningOrder(IntStream.range(0, 10).mapToObj(Integer::toString).toList());

  /** Each step adds up to two engines and up to two pairs. */
  @Property(seed = "1", tries = 40)
  void growingKeepsEveryGamesNumberAndPlansEachGameOnce(
      @ForAll @Size(4) List<@IntRange(max = 8) Integer> steps, @ForAll boolean gauntlet) {
    List<Schedule.Stage> stages = new ArrayList<>();
    Schedule.Stage size = new Schedule.Stage(2, 1);
    List<Pairing> before = List.of();
    for (int step : steps) {
      if (step % 3 > 0) {
        stages.add(size);
      }
      size = new Schedule.Stage(size.engines() + step % 3, size.pairs() + step / 3);
      MatchConfig config = config(size, gauntlet);
      Schedule schedule = new Schedule(config, stages, OPENINGS);
      List<Pairing> games =
          IntStream.range(0, schedule.games()).mapToObj(schedule::pairing).toList();

      assertThat(games.subList(0, before.size())).isEqualTo(before);
      assertThat(games.stream().map(game -> List.of(game.black(), game.white(), game.opening())))
          .hasSize(2 * size.pairs() * config.matchups().size())
          .doesNotHaveDuplicates();
      assertThat(IntStream.range(0, games.size()))
          .allMatch(i -> schedule.index(schedule.matchup(i), schedule.round(i)) == (i & ~1));
      before = games;
    }
  }

  private static MatchConfig config(Schedule.Stage size, boolean gauntlet) {
    return new MatchConfig(
        MOST.settings().with(MOST.engines().subList(0, size.engines()), MOST.settings().absent()),
        gauntlet,
        size.pairs(),
        MOST.openings(),
        1,
        null,
        null,
        RunConfig.USUAL);
  }
}
