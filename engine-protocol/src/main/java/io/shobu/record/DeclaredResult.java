package io.shobu.record;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.shobu.record.GameResult.Reason;
import io.shobu.record.text.Tag;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a game's text says of its result. Only words name a winner: chess names White first and
 * Shobu begins with Black, so 1-0 could mean either.
 */
final class DeclaredResult {
  private static final ImmutableMap<String, GameResult> IN_WORDS = inWords();

  private @Nullable GameResult declared;
  private @Nullable String score;

  /** Takes a score, or words such as "White resigns". */
  void add(String text) {
    GameResult result = find(text);
    if (result == null) {
      score = score == null || score.equals("*") ? text : score;
      return;
    }
    checkInput(
        declared == null || declared.equals(result), "%s contradicts '%s'", quote(text), declared);
    declared = result;
  }

  boolean isWritten() {
    return declared != null || score != null;
  }

  /**
   * Puts the result among the details, and takes the tags that it makes needless.
   *
   * @param tags by their names in lower case
   * @return a score that is kept as a remark
   */
  Optional<String> settle(
      Position last, ObjectNode details, Map<String, Tag> tags, List<String> notices) {
    String tagged = Optional.ofNullable(tags.get("result")).map(Tag::value).orElse("*");
    Tag outcome = tags.get("outcome");
    if (outcome != null) {
      GameResult result = find(outcome.value());
      checkInput(result != null, "%s is no result like 'Black wins by resignation'", outcome);
      add(outcome.value());
      checkScores(outcome, tagged);
    }
    if (find(tagged) != null) {
      add(tagged);
    } else if (declared == null && last.outcome().isEmpty() && tagged.matches("(1/2|½).(1/2|½)")) {
      declared = GameResult.draw(Reason.AGREEMENT);
      notices.add("the draw is taken for an agreed one");
    }
    GameResult result = declared == null ? GameResult.shownBy(last) : declared;
    if (declared != null || !details.has("result")) {
      SavedGame.putResult(details, result);
    }
    tags.values()
        .removeIf(tag -> PgnTags.isDerived(tag) || (tag.is("Result") && tagged.equals("*")));
    if (result.equals(GameResult.unfinished()) && !tagged.equals("*")) {
      notices.add(quote(tagged) + " is kept as a tag, since it does not say which side won");
    }
    if (score == null || declared != null || score.equals("*") || score.equals(tagged)) {
      return Optional.empty();
    }
    notices.add(quote(score) + " is kept as a remark, and is not taken for the result");
    return Optional.of(score);
  }

  /** Beside an Outcome tag, a score is in our own order, so one that differs was edited. */
  private void checkScores(Tag outcome, String tagged) {
    String expected = PgnWriter.score(declared == null ? GameResult.unfinished() : declared);
    for (String written : List.of(tagged, score == null ? "*" : score)) {
      checkInput(
          written.equals("*") || written.equals(expected),
          "%s contradicts %s, which is %s with White's points first",
          quote(written),
          outcome,
          expected);
    }
  }

  private static @Nullable GameResult find(String words) {
    return IN_WORDS.get(Ascii.toLowerCase(CharMatcher.anyOf(".!,").trimTrailingFrom(words)));
  }

  private static ImmutableMap<String, GameResult> inWords() {
    ImmutableMap.Builder<String, GameResult> all = ImmutableMap.builder();
    for (GameResult result : GameResult.all()) {
      all.put(Ascii.toLowerCase(result.toString()), result);
    }
    for (Side side : Side.values()) {
      String name = Ascii.toLowerCase(side.name());
      all.put(name + " resigns", GameResult.win(side.opponent(), Reason.RESIGNATION));
      all.put(name + " resigned", GameResult.win(side.opponent(), Reason.RESIGNATION));
      all.put(name + " wins on time", GameResult.win(side, Reason.TIMEOUT));
    }
    return all.buildOrThrow();
  }
}
