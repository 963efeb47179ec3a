package io.shobu.book;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookSearch;
import io.shobu.internal.search.Scores;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BundledBookTest {
  private static final Book BOOK = Book.bundled();

  @Test
  void everyFirstTurnIsInTheBookAndHasAReply() {
    for (Turn turn : Position.start().legalTurns()) {
      Game game = Game.start().play(turn);
      assertThat(BOOK.exit(game)).as("%s", turn).isEmpty();
      assertThat(BOOK.choose(game, 0)).as("%s", turn).isPresent();
    }
    assertThat(BOOK.turns(Position.start()))
        .map(turn -> Position.start().play(turn.turn()).canonical())
        .containsExactlyInAnyOrderElementsOf(
            Position.start().legalTurns().stream()
                .map(turn -> Position.start().play(turn).canonical())
                .distinct()
                .toList());
  }

  @Test
  void itIsUnderAMebibyte() {
    assertThat(BookFile.encode(BookFile.bundled()).length).isLessThan(1 << 20);
  }

  @Property(seed = "151", tries = 60)
  void everyImageOfAPositionHasTheSameScoresAndLegalLines(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = Position.start();
    List<BookTurn> turns = BOOK.turns(position);
    while (!turns.isEmpty() && position.turnsPlayed() < 12) {
      Position image = Symmetry.all().get(random.nextInt(16)).apply(position);
      List<BookTurn> imageTurns = BOOK.turns(image);
      assertThat(Lists.transform(imageTurns, BookTurn::score))
          .isEqualTo(Lists.transform(turns, BookTurn::score))
          .isSortedAccordingTo(Comparator.reverseOrder());

      int index = random.nextInt(Math.min(3, turns.size()));
      assertThat(endOf(image, imageTurns.get(index))).isEqualTo(endOf(position, turns.get(index)));
      position = position.play(turns.get(index).turn());
      turns = BOOK.turns(position);
    }
  }

  @Test
  void everyProvedLineEndsTheGameInTime() {
    List<BookSearch> proved =
        BookFile.bundled().stream().filter(search -> Scores.isDecided(search.score())).toList();

    assertThat(proved).isNotEmpty();
    for (BookSearch search : proved) {
      Side mover = search.position().sideToMove();
      Game end = Positions.game(Game.from(search.position()), search.line());
      assertThat(end.position().outcome().flatMap(Outcome::winner))
          .contains(Scores.isWin(search.score()) ? mover : mover.opponent());
      assertThat(end.length()).isLessThanOrEqualTo(Scores.distance(search.score()));
    }
  }

  @Test
  void aWinIsStatedOnlyIfItsLastTurnIsWithinTheTurnLimit() {
    List<Game> won =
        BookFile.bundled().stream()
            .map(search -> Game.from(search.position()))
            .filter(game -> BOOK.turns(game.position()).get(0).score().isWin())
            .toList();

    assertThat(won).isNotEmpty();
    for (Game game : won) {
      int lastTurn = 2 * BOOK.turns(game.position()).get(0).score().turnsToWin().orElseThrow() - 1;
      assertThat(BOOK.choose(game, DrawRules.of(3, lastTurn), 0)).isPresent();
      if (lastTurn > 1) {
        assertThat(BOOK.choose(game, DrawRules.of(3, lastTurn - 1), 0)).isEmpty();
        assertThat(BOOK.turns(game, DrawRules.of(3, lastTurn - 1))).isEmpty();
      }
    }
  }

  private static Position endOf(Position first, BookTurn turn) {
    Position position = first;
    for (Turn each : turn.line().turns()) {
      position = position.play(each);
    }
    return position.canonical();
  }
}
