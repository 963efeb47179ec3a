package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.shobu.BadInputException;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code match} that end a game by the engines' scores. The keys are fastchess's.
 */
final class AdjudicationOptions {
  /** fastchess's 0 would give a game to whoever leads at all. */
  private static final int USUAL_LEAD = 600;

  @Option(
      names = "--resign",
      arity = "0..*",
      paramLabel = "KEY=N",
      description =
          "End a game once both engines put the same side score=CP ahead for movecount=N turns each (default: movecount=1,score="
              + USUAL_LEAD
              + ").")
  private @Nullable List<String> resign;

  @Option(
      names = "--draw",
      arity = "0..*",
      paramLabel = "KEY=N",
      description =
          "Draw a game once each engine has played movenumber=M turns, and both are within score=CP of 0 for movecount=N turns each (default: movenumber=0,movecount=1,score=0).")
  private @Nullable List<String> draw;

  void addTo(TournamentBuilder tournament) {
    if (resign != null) {
      List<String> fields = fields(resign);
      // fastchess must be asked to consult both engines, which here is the only way.
      fields.remove("twosided=true");
      checkInput(
          !fields.contains("twosided=false"),
          "--resign always needs both engines' scores: leave out twosided=false");
      int[] values = values("--resign", fields, List.of("movecount", "score"), 1, USUAL_LEAD);
      tournament.adjudicateWins(values[0], values[1]);
    }
    if (draw != null) {
      int[] values =
          values("--draw", fields(draw), List.of("movenumber", "movecount", "score"), 0, 1, 0);
      tournament.adjudicateDraws(values[0], values[1], values[2]);
    }
  }

  private static List<String> fields(List<String> words) {
    return new ArrayList<>(
        Text.words(Ascii.toLowerCase(String.join(" ", words)).replace(',', ' ')));
  }

  /** The whole numbers of these keys, which may be typed in any order or left out. */
  private static int[] values(
      String option, List<String> fields, List<String> keys, int... defaults) {
    int[] values = defaults.clone();
    Set<String> given = new HashSet<>();
    for (String field : fields) {
      String key = field.substring(0, Math.max(0, field.indexOf('=')));
      Integer value = Ints.tryParse(field.substring(key.length() + 1));
      if (!keys.contains(key) || value == null) {
        throw new BadInputException(
            "%s takes %s=N, with whole numbers, not %s"
                .formatted(option, String.join("=N,", keys), Text.quote(field)));
      }
      checkInput(given.add(key), "%s has %s twice", option, key);
      values[keys.indexOf(key)] = value;
    }
    return values;
  }
}
