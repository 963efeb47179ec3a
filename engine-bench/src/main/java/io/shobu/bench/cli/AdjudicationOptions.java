package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code match} that end a game by the engines' scores. The keys are fastchess's.
 */
final class AdjudicationOptions {
  @Option(
      names = "--resign",
      paramLabel = "movecount=N,score=CP",
      description = "End a game once both engines put the same side CP ahead for N turns each.")
  private @Nullable String resign;

  @Option(
      names = "--draw",
      paramLabel = "movenumber=M,movecount=N,score=CP",
      description =
          "Draw a game once each engine has played M turns, and both score within CP of 0 for N turns each.")
  private @Nullable String draw;

  void addTo(TournamentBuilder tournament) {
    if (resign != null) {
      // fastchess must be asked to consult both engines, which here is the only way.
      String text = resign.replaceFirst("(?i)\\btwosided=true\\b", "");
      int[] values = values("--resign", text, "movecount", "score");
      tournament.adjudicateWins(values[0], values[1]);
    }
    if (draw != null) {
      int[] values = values("--draw", draw, "movenumber", "movecount", "score");
      tournament.adjudicateDraws(values[0], values[1], values[2]);
    }
  }

  /** The whole numbers of these keys, which may be typed in any order. */
  private static int[] values(String option, String text, String... keys) {
    List<String> fields =
        Splitter.on(CharMatcher.anyOf(", "))
            .omitEmptyStrings()
            .splitToList(Ascii.toLowerCase(text));
    int[] values =
        Arrays.stream(keys)
            .flatMap(
                key ->
                    fields.stream()
                        .filter(field -> field.startsWith(key + "="))
                        .limit(1)
                        .map(field -> Ints.tryParse(field.substring(key.length() + 1))))
            .filter(Objects::nonNull)
            .mapToInt(Integer::intValue)
            .toArray();
    checkInput(
        fields.size() == keys.length && values.length == keys.length,
        "%s takes %s=N, with whole numbers, not %s",
        option,
        String.join("=N,", keys),
        Text.quote(text));
    return values;
  }
}
