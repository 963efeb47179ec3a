package io.shobu.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.shobu.coach.SideSummary;
import io.shobu.coach.TurnReview;
import io.shobu.coach.Verdict;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import java.util.List;
import java.util.Optional;

/**
 * Writes a review into its game.
 *
 * <pre>{@code
 * SavedGames.write(AnnotatedGames.of(saved, reviewer.review(saved.game())), Path.of("notes.pgn"));
 * }</pre>
 */
public final class AnnotatedGames {
  /** Begins each remark of a review, so that a later review can tell them from a person's. */
  private static final String MARK = "Review: ";

  /** PGN's numbers for ?!, ? and ??. */
  private static final ImmutableMap<Verdict, Integer> GLYPHS =
      ImmutableMap.of(
          Verdict.SLOWER_WIN,
          6,
          Verdict.INACCURACY,
          6,
          Verdict.MISTAKE,
          2,
          Verdict.BLUNDER,
          4,
          Verdict.MISSED_WIN,
          4);

  /** PGN's glyphs from 1 to this judge a turn, and a turn has at most one of them. */
  private static final int LAST_JUDGING_GLYPH = 6;

  /** The far end of a line that proves nothing is guesswork. */
  private static final int MAX_ESTIMATED_TURNS = 6;

  private AnnotatedGames() {}

  /**
   * {@return the game with a glyph, a reason and the better line at each marked turn, and a summary
   * of each side} It replaces what an earlier review wrote, and keeps everything else. A turn that
   * a person has judged keeps that glyph.
   *
   * @param turns the reviews of the game's turns from the first on; they may stop before its end
   * @throws IllegalArgumentException if they are of another game
   */
  public static SavedGame of(SavedGame saved, List<TurnReview> turns) {
    GameNode root = saved.tree();
    ImmutableList<GameNode> nodes = root.mainLine();
    checkArgument(turns.size() <= nodes.size(), "the review is longer than the game");
    for (int i = 0; i < turns.size(); i++) {
      GameNode before = i == 0 ? root : nodes.get(i - 1);
      TurnReview review = turns.get(i);
      checkArgument(
          review.position().equals(before.game().position())
              && nodes.get(i).turn().equals(Optional.of(review.turn())),
          "the review of turn %s is of another game",
          i + 1);
      annotate(before, nodes.get(i), review);
    }
    removeRemarks(root);
    root.addComment(
        MARK + SideSummary.of(Side.BLACK, turns) + ". " + SideSummary.of(Side.WHITE, turns));
    return saved.toBuilder().tree(root).build();
  }

  private static void annotate(GameNode before, GameNode node, TurnReview review) {
    for (GameNode variation : before.children()) {
      if (!variation.equals(node) && isUntouchedAdvice(variation)) {
        variation.remove();
      }
    }
    removeGlyphOfEarlierReview(node);
    removeRemarks(node);
    review
        .better()
        .ifPresent(
            better -> {
              if (node.glyphs().stream()
                  .noneMatch(glyph -> glyph >= 1 && glyph <= LAST_JUDGING_GLYPH)) {
                node.addGlyph(glyphOf(review.verdict()));
              }
              node.addComment(
                  "%s%s (%s): %s"
                      .formatted(
                          MARK,
                          review.verdict().inWords(),
                          review.after(),
                          review.reason().orElseThrow()));
              before.addLine(shown(better)).addComment(MARK + "better (" + better.score() + ")");
            });
  }

  /**
   * Whether a variation is an earlier review's, and has no remark, glyph or branch of a person's.
   */
  private static boolean isUntouchedAdvice(GameNode first) {
    return first.comments().size() == 1
        && first.comments().get(0).startsWith(MARK)
        && first.glyphs().isEmpty()
        && first.children().size() <= 1
        && first.mainLine().stream()
            .allMatch(
                node ->
                    node.comments().isEmpty()
                        && node.glyphs().isEmpty()
                        && node.children().size() <= 1);
  }

  private static void removeGlyphOfEarlierReview(GameNode node) {
    for (Verdict verdict : GLYPHS.keySet()) {
      if (node.comments().stream().anyMatch(text -> text.startsWith(MARK + verdict.inWords()))) {
        ImmutableList<Integer> glyphs = node.glyphs();
        node.clearGlyphs();
        glyphs.stream().filter(glyph -> glyph != glyphOf(verdict)).forEach(node::addGlyph);
      }
    }
  }

  /** The remarks on a whole game are saved as the lines of one. */
  private static void removeRemarks(GameNode node) {
    ImmutableList<String> remarks = node.comments();
    node.clearComments();
    for (String remark : remarks) {
      List<String> kept =
          Splitter.on('\n').splitToStream(remark).filter(line -> !line.startsWith(MARK)).toList();
      if (!kept.isEmpty()) {
        node.addComment(String.join("\n", kept));
      }
    }
  }

  private static int glyphOf(Verdict verdict) {
    return requireNonNull(GLYPHS.get(verdict));
  }

  private static List<Turn> shown(Line line) {
    return line.score().turnsToWin().isPresent()
        ? line.turns()
        : line.turns().subList(0, Math.min(line.turns().size(), MAX_ESTIMATED_TURNS));
  }
}
