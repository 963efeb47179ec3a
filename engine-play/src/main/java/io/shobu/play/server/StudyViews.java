package io.shobu.play.server;

import io.shobu.coach.TurnReview;
import io.shobu.record.SavedGame;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Analysis as the page is told of it. The page's study/types.js describes the same JSON. */
final class StudyViews {
  private StudyViews() {}

  /** For the side that plays. */
  record Chances(String score, double win, double draw) {
    static Chances of(Score score) {
      return new Chances(score.toString(), score.winChance(), score.drawChance());
    }
  }

  record Option(Chances chances, Scene.Move first, List<String> turns) {
    static Option of(Position position, Line line) {
      return new Option(
          Chances.of(line.score()),
          Scene.Move.of(position, line.turns().get(0)),
          line.turns().stream().map(Turn::toString).toList());
    }
  }

  record Options(int depth, List<Option> lines) {
    static Options of(Position position, Analysis analysis) {
      return new Options(
          analysis.depth(),
          analysis.lines().stream().map(line -> Option.of(position, line)).toList());
    }
  }

  record Reviewed(
      String side,
      String verdict,
      Chances before,
      Chances after,
      Scene.@Nullable Move better,
      @Nullable String reason) {
    static Reviewed of(TurnReview review) {
      Position position = review.position();
      return new Reviewed(
          Fields.spell(position.sideToMove()),
          Fields.spell(review.verdict()),
          Chances.of(review.before()),
          Chances.of(review.after()),
          review.better().map(line -> Scene.Move.of(position, line.turns().get(0))).orElse(null),
          review.reason().orElse(null));
    }
  }

  record Opened(TableView.Names names, String start, List<String> turns) {
    static Opened of(SavedGame saved) {
      Sitting.checkLength(saved.game().length());
      return new Opened(
          new TableView.Names(
              saved.playerName(Side.BLACK).orElse(null), saved.playerName(Side.WHITE).orElse(null)),
          saved.game().firstPosition().toString(),
          saved.game().turns().stream().map(Turn::toString).toList());
    }
  }

  record Posed(String position, int turns) {}
}
