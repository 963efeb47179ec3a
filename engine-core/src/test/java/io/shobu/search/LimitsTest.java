package io.shobu.search;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Turn TURN = Turn.parse("0a1a2:1b1b2");

  private static List<Limits> thatEndASearch() {
    return List.of(
        Limits.time(ZERO),
        Limits.time(ofMillis(5)),
        Limits.clock(ofMillis(5), ZERO),
        Limits.clock(ofMillis(5), ofMillis(5)),
        Limits.depth(5),
        Limits.nodes(5),
        Limits.infinite().withMate(5),
        Limits.rival(Rival.of(5, 0)),
        Limits.rival(Rival.of(5, 1)));
  }

  private static List<Limits> thatDoNot() {
    Limits none = Limits.infinite();
    return List.of(
        none,
        none.withTurnsToGo(5),
        none.withOverhead(ofMillis(5)),
        none.withElapsed(ofMillis(5)),
        none.withPonder(),
        none.withLines(5),
        none.withTurns(List.of(TURN)));
  }

  private static List<Limits> all() {
    return Stream.concat(thatEndASearch().stream(), thatDoNot().stream()).toList();
  }

  @Test
  void everySettingCountsForEqualityAndShowsInTheText() {
    assertThat(all()).isEqualTo(all()).hasSameHashCodeAs(all()).doesNotHaveDuplicates();
    assertThat(all()).map(Limits::toString).doesNotHaveDuplicates();
  }

  @Test
  void theOrderOfSettingsMakesNoDifference() {
    assertThat(Limits.depth(3).withNodes(9).withLines(1)).isEqualTo(Limits.nodes(9).withDepth(3));
  }

  @Test
  void theTextHasOnlyWhatWasSet() {
    assertThat(Limits.infinite()).hasToString("Limits{}");
    assertThat(Limits.clock(ofMillis(500), ofMillis(10)).withPonder().withTurns(List.of(TURN)))
        .hasToString("Limits{clock=PT0.5S, increment=PT0.01S, ponder=true, turns=[0a1a2:1b1b2]}");
  }

  @Test
  void isInfiniteUnlessSomethingEndsTheSearch() {
    assertThat(thatEndASearch()).noneMatch(Limits::isInfinite);
    assertThat(thatDoNot()).allMatch(Limits::isInfinite);
    assertThat(Limits.depth(100).isInfinite()).isTrue();
  }

  @Test
  void givesBackTheOverheadAndTheTimeGone() {
    Limits limits = Limits.infinite().withOverhead(ofMillis(7)).withElapsed(ofMillis(3));

    assertThat(limits.overhead()).isEqualTo(ofMillis(7));
    assertThat(limits.elapsed()).isEqualTo(ofMillis(3));
  }
}
