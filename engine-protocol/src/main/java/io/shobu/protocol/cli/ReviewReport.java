package io.shobu.protocol.cli;

import io.shobu.book.Book;
import io.shobu.coach.SideSummary;
import io.shobu.coach.TurnReview;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A review as a table, for people. */
final class ReviewReport {
  static final String HEADING = "   #  side   turn         before  after       score";

  private ReviewReport() {}

  /** A turn's place in its game, from 1. */
  static int number(Game game, TurnReview turn) {
    return turn.position().turnsPlayed() - game.firstPosition().turnsPlayed() + 1;
  }

  static String row(Game game, TurnReview turn) {
    String row =
        String.format(
            Locale.ROOT,
            "%4d  %s  %s  %5d%%  %4d%%  %10s",
            number(game, turn),
            turn.position().sideToMove(),
            turn.turn(),
            percent(turn.chanceBefore(), turn.before()),
            percent(turn.chanceAfter(), turn.after()),
            turn.after());
    return turn.better()
        .map(
            better ->
                "%s  %s, better %s: %s"
                    .formatted(
                        row,
                        turn.verdict().inWords(),
                        better.turns().get(0),
                        turn.reason().orElseThrow()))
        .orElse(row);
  }

  static List<String> summary(SavedGame saved, List<TurnReview> turns) {
    List<String> lines = new ArrayList<>();
    lines.add("");
    lines.add(
        "Chances and scores are for the side that played; a draw counts as half a win. "
            + saved.result()
            + ".");
    Book.bundled().exit(saved.game()).ifPresent(exit -> lines.add(exit.toString()));
    lines.add(SideSummary.of(Side.BLACK, turns).toString());
    lines.add(SideSummary.of(Side.WHITE, turns).toString());
    return lines;
  }

  /** Only a proved result is certain, so an estimate stays between 1% and 99%. */
  private static long percent(double chance, Score score) {
    long percent = Math.round(100 * chance);
    return score.turnsToWin().isPresent() ? percent : Math.max(1, Math.min(99, percent));
  }
}
