package io.shobu.protocol.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.shobu.book.Book;
import io.shobu.coach.TurnReview;
import io.shobu.coach.Verdict;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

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
                        inWords(turn.verdict()),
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
    lines.add(tally(Side.BLACK, turns));
    lines.add(tally(Side.WHITE, turns));
    return lines;
  }

  /** Only a proved result is certain, so an estimate stays between 1% and 99%. */
  private static long percent(double chance, Score score) {
    long percent = Math.round(100 * chance);
    return score.turnsToWin().isPresent() ? percent : Math.max(1, Math.min(99, percent));
  }

  private static String tally(Side side, List<TurnReview> turns) {
    Map<Verdict, Long> verdicts =
        turns.stream()
            .filter(turn -> turn.position().sideToMove() == side)
            .collect(groupingBy(TurnReview::verdict, TreeMap::new, counting()));
    return verdicts.isEmpty()
        ? side + ": no turns"
        : verdicts.entrySet().stream()
            .map(entry -> inWords(entry.getKey()) + " " + entry.getValue())
            .collect(joining(", ", side + ": ", ""));
  }

  private static String inWords(Verdict verdict) {
    return Ascii.toLowerCase(verdict.name()).replace('_', ' ');
  }
}
