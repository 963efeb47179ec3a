package io.shobu.bench.book;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.book.BookEdge;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookSearch;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DropOutTest {
  private static final int NODES = 1000;
  private static final int PLENTY = 1000;
  private static final Position ROOT = BookGraph.entryOf(Position.start());

  private final List<BookSearch> searches = new ArrayList<>();

  @Test
  void nearlyEqualTurnsGoDeeperAndPoorOnesDropOut() {
    // A stand-in for the engine: two first turns are good, and each later turn found is worse.
    for (int i = 0; i < 400; i++) {
      BookJob job = plan(Set.of()).next(PLENTY).orElseThrow();
      Position position = Position.parse(job.position());
      long found = searches.stream().filter(each -> each.position().equals(position)).count();
      int score = position.equals(ROOT) ? firstTurnScore((int) found) : inherited(position);
      add(position, Turn.parse(job.turns().get(0)), score - 5 * (int) found);
    }

    List<Long> variations =
        new BookGraph(searches).node(ROOT).edges().stream().map(BookEdge::variations).toList();
    assertThat(variations.get(0)).isGreaterThan(20);
    assertThat(variations.get(1)).isGreaterThan(5);
    assertThat(variations.subList(2, variations.size())).containsOnly(1L);
  }

  @Test
  void offersAPositionOnceAndNotWhileItIsBusy() {
    Turn first = ROOT.distinctTurns().get(0);
    add(ROOT, first, 0);
    DropOut plan = plan(Set.of(ROOT));

    assertThat(plan.next(PLENTY).orElseThrow().position())
        .isEqualTo(BookGraph.entryOf(ROOT.play(first)).toString());
    assertThat(plan.next(PLENTY)).isEmpty();
  }

  @Test
  void keepsTheSearchesThatTheFirstTurnsStillNeed() {
    Turn first = ROOT.distinctTurns().get(0);
    Position answered = BookGraph.entryOf(ROOT.play(first));
    add(ROOT, first, 0);
    add(answered, answered.distinctTurns().get(0), 0);
    int needed = 2 * (BookGraph.turnsBeyond(ROOT, Set.of()).size() - 1);

    assertThat(plan(Set.of(ROOT)).next(needed)).isEmpty();
    assertThat(plan(Set.of(ROOT)).next(needed + 1)).isPresent();
    assertThat(plan(Set.of()).next(1).orElseThrow().position()).isEqualTo(ROOT.toString());
  }

  @Test
  void goesRoundACycleOnlyOnce() {
    Position position = Position.start();
    for (String text : List.of("0a1a2:1a1a2", "2a4a3:3a4a3", "0a2a1:1a2a1", "2a3a4:3a3a4")) {
      Turn turn = Turn.parse(text);
      add(BookGraph.entryOf(position), Symmetry.toCanonical(position).apply(turn), 0);
      position = position.play(turn);
    }
    DropOut plan = plan(Set.of());

    assertThat(Stream.generate(() -> plan.next(PLENTY)).takeWhile(Optional::isPresent)).hasSize(4);
  }

  private static int firstTurnScore(int found) {
    return found < 2 ? 100 : -600;
  }

  /** The score that the turn which led here was given, for the other side. */
  private int inherited(Position position) {
    return searches.stream()
        .filter(each -> BookGraph.entryOf(each.position().play(each.turn())).equals(position))
        .mapToInt(each -> -each.score())
        .findFirst()
        .orElseThrow();
  }

  private DropOut plan(Set<Position> busy) {
    return new DropOut(new BookGraph(searches), ROOT, NODES, busy);
  }

  private void add(Position position, Turn turn, int score) {
    searches.add(new BookSearch(position, ImmutableList.of(turn), score, 1, NODES, 0));
  }
}
