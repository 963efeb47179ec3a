package io.shobu.search;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine never plays blind, and never reports what is not so. */
class TrueReportsTest {
  private static final Position START = Position.start();

  private final Engine engine = Engine.builder().hashMegabytes(1).build();

  @AfterEach
  void close() {
    engine.close();
  }

  @ParameterizedTest
  @CsvSource({"1200, 300", "40, 10", "15, 10"})
  void aLowClockIsStillUsed(long left, long overhead) {
    Limits limits =
        Limits.clock(Duration.ofMillis(left), Duration.ZERO)
            .withOverhead(Duration.ofMillis(overhead));
    try (Engine timed = withTicker(Duration.ofMillis(left).toNanos() / 200_000)) {
      Analysis analysis = timed.search(START, limits);

      assertThat(analysis.depth()).isPositive();
      assertThat(analysis.time()).isLessThan(Duration.ofMillis(left - overhead));
    }
  }

  @Test
  void withNoTimeThePolicyChooses() {
    Position position = START.play(Turn.parse("0a1a2:1b1b2"));
    Turn likeliest = Network.bundled().priors(position).keySet().iterator().next();

    Analysis analysis = engine.search(position, Limits.time(Duration.ZERO));

    assertThat(position.play(analysis.bestTurn().orElseThrow()))
        .isEqualTo(position.play(likeliest))
        .isNotEqualTo(position.play(position.legalTurns().get(0)));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 60, 300})
  void noSentinelIsAScore(long nodes) {
    assertThat(engine.search(START, Limits.nodes(nodes).withLines(3)).lines())
        .hasSize(3)
        .allSatisfy(line -> assertThat(line.score().centiUnits()).isBetween(-500, 500));
  }

  @Test
  void aRivalReportsNoNoise() {
    for (int seed = 0; seed < 20; seed++) {
      List<Analysis> reports = new ArrayList<>();
      reports.add(engine.search(Game.start(), Limits.rival(Rival.of(1, seed)), reports::add));

      assertThat(reports)
          .allSatisfy(report -> assertThat(report.score().centiUnits()).isBetween(-900, 300));
    }
  }

  @Test
  void aRivalFindsEveryWinThatItsDepthFinds() throws IOException {
    int wins = 0;
    for (List<String> fields : ForcedWinsTest.cases()) {
      Position position = Position.parse(fields.get(0));
      engine.newGame();
      if (engine.search(position, Limits.depth(3)).score().isWin()) {
        wins++;
        for (int seed = 0; seed < 3; seed++) {
          engine.newGame();
          Analysis choice = engine.search(position, Limits.rival(Rival.of(3, seed)));
          assertThat(choice.score().isWin()).as("%s, seed %s", position, seed).isTrue();
        }
      }
    }
    assertThat(wins).isGreaterThan(5);
  }

  @Test
  void aLevelEndingIsMostlyDrawnAndALevelOpeningIsNot() {
    Position ending = Position.parse("W3/4/4/3B|W3/4/4/3B|W3/4/4/3B|W3/4/4/3B b");

    assertThat(engine.search(ending, Limits.depth(6)).score().drawChance()).isGreaterThan(0.8);
    assertThat(Score.estimate(0).in(START).drawChance()).isLessThan(0.1);
  }

  @Test
  void mirrorImagesGetOneScore() {
    List<Line> lines = engine.search(START, Limits.depth(2).withLines(174)).lines();

    Map<Position, List<Score>> byIdea =
        lines.stream()
            .collect(
                groupingBy(
                    line -> START.play(line.turns().get(0)).canonical(),
                    mapping(Line::score, toList())));

    assertThat(byIdea).hasSizeLessThan(lines.size());
    assertThat(engine.search(START, Limits.depth(4).withLines(8)).lines())
        .extracting(line -> START.play(line.turns().get(0)).canonical())
        .doesNotHaveDuplicates();
    assertThat(byIdea.values())
        .allSatisfy(scores -> assertThat(scores).containsOnly(scores.get(0)));
  }

  @Test
  void aLongSearchReportsEverySecond() {
    List<Duration> times = new ArrayList<>();
    try (Engine timed = withTicker(Duration.ofMillis(10).toNanos())) {
      timed.search(
          Game.start(), Limits.time(Duration.ofSeconds(30)), sofar -> times.add(sofar.time()));
    }

    assertThat(times).hasSizeGreaterThan(25);
    for (int i = 1; i < times.size(); i++) {
      assertThat(times.get(i).minus(times.get(i - 1))).isLessThan(Duration.ofMillis(1100));
    }
  }

  @Test
  void aWinIsReportedBeforeItsIterationEnds() throws IOException {
    int early = 0;
    for (List<String> fields : ForcedWinsTest.cases()) {
      List<Analysis> reports = new ArrayList<>();
      try (Engine timed = withTicker(Duration.ofMillis(1).toNanos())) {
        timed.search(Game.parse(fields.get(0)), Limits.nodes(4000), reports::add);
      }
      for (int i = 1; i < reports.size(); i++) {
        Analysis before = reports.get(i - 1);
        Analysis after = reports.get(i);
        early +=
            after.score().isWin() && !before.score().isWin() && after.depth() == before.depth()
                ? 1
                : 0;
      }
    }
    assertThat(early).isPositive();
  }

  @Test
  void aSearchForAWinFindsItOrShowsThatThereIsNone() throws IOException {
    engine.setDrawRules(DrawRules.none());
    List<List<String>> cases =
        ForcedWinsTest.cases().stream().filter(fields -> fields.get(1).equals("2")).toList();

    assertThat(cases).isNotEmpty();
    for (List<String> fields : cases) {
      Position position = Position.parse(fields.get(0));
      engine.newGame();
      assertThat(engine.search(position, Limits.infinite().withMate(2)).score())
          .isEqualTo(Score.winIn(2));
      assertThat(engine.search(position, Limits.infinite().withMate(1)).score())
          .isLessThan(Score.winIn(1));
    }
  }

  /** An engine whose time passes by a step whenever it looks, and so in line with its work. */
  private static Engine withTicker(long step) {
    AtomicLong now = new AtomicLong();
    Ticker ticker =
        new Ticker() {
          @Override
          public long read() {
            return now.addAndGet(step);
          }
        };
    return Engine.builder().hashMegabytes(1).ticker(ticker).build();
  }
}
