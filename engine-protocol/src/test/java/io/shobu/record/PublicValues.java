package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import io.shobu.book.Book;
import io.shobu.coach.Block;
import io.shobu.coach.Feeding;
import io.shobu.coach.Reviewer;
import io.shobu.coach.Threat;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Rival;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** The library's values, by what a mapper without the module must do with them. */
final class PublicValues {
  static final Position WIN_IN_ONE = Position.parse("4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0");

  /** Values that are strings, in each place where they can stand. */
  record Texts(Position position, Map<Turn, Square> byTurn, List<Slide> slides) {}

  private PublicValues() {}

  /** Each value with its JSON. */
  static Stream<Arguments> written() {
    Turn turn = Turn.parse("0a1a2:1b1b2");
    Square square = Square.parse("3d1");
    String sfen = "\"4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0\"";
    return Stream.of(
        Arguments.of(WIN_IN_ONE, sfen),
        Arguments.of(turn, "\"0a1a2:1b1b2\""),
        Arguments.of(turn.passive(), "\"0a1a2\""),
        Arguments.of(square, "\"3d1\""),
        Arguments.of(new Feeding(1, 2), "{\"dark\":1,\"light\":2}"),
        Arguments.of(
            new Threat(turn.passive(), square), "{\"attack\":\"0a1a2\",\"stone\":\"3d1\"}"),
        Arguments.of(
            new Block(turn.passive(), square, square),
            "{\"attack\":\"0a1a2\",\"stone\":\"3d1\",\"blocker\":\"3d1\"}"),
        Arguments.of(
            new Texts(WIN_IN_ONE, Map.of(turn, square), List.of(turn.aggressive())),
            "{\"position\":"
                + sfen
                + ",\"byTurn\":{\"0a1a2:1b1b2\":\"3d1\"},\"slides\":[\"1b1b2\"]}"));
  }

  /** The values to which the module gives the form of an object. */
  static List<Object> objects() {
    Game game = Game.from(WIN_IN_ONE);
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      Analysis analysis = engine.search(WIN_IN_ONE, Limits.depth(2));
      Turn best = analysis.bestTurn().orElseThrow();
      return List.of(
          game,
          analysis,
          analysis.score(),
          analysis.lines().get(0),
          WIN_IN_ONE.play(best).outcome().orElseThrow(),
          WIN_IN_ONE.shove(best.aggressive()).orElseThrow(),
          DrawRules.standard(),
          Rival.of(3, 7),
          GameResult.unfinished(),
          Solver.create(1).solve(WIN_IN_ONE, Duration.ofMinutes(1)),
          Reviewer.of(engine, Limits.depth(2)).review(game, best),
          Book.bundled().turns(Position.start()).get(0),
          Book.bundled().exit(Samples.OPENING).orElseThrow());
    }
  }

  static Stream<Object> formless() {
    return Stream.of(
        Limits.depth(3),
        Symmetry.toCanonical(WIN_IN_ONE),
        SavedGame.of(Samples.OPENING),
        Book.bundled());
  }

  static Stream<Object> refused() {
    return Stream.concat(objects().stream(), formless());
  }

  static void assertRefusal(Throwable thrown, Object value) {
    assertThat(thrown).isNotNull();
    assertThat(Throwables.getRootCause(thrown))
        .hasMessageContainingAll(
            value.getClass().getSimpleName() + " has no JSON form", "ShobuModule");
  }
}
