package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.shobu.BadInputException;
import io.shobu.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values of {@code --resign} and {@code --draw}. The keys are fastchess's. */
final class AdjudicationText {
  /** fastchess's 0 would give a game to whoever leads at all. */
  private static final int USUAL_LEAD = 600;

  private AdjudicationText() {}

  static void resign(TournamentBuilder tournament, String text) {
    List<String> fields = fields(text);
    // fastchess must be asked to consult both engines, which here is the only way.
    fields.remove("twosided=true");
    checkInput(
        !fields.contains("twosided=false"),
        "--resign always needs both engines' scores: leave out twosided=false");
    int[] values = values("--resign", fields, List.of("movecount", "score"), 1, USUAL_LEAD);
    tournament.adjudicateWins(values[0], values[1]);
  }

  static void draw(TournamentBuilder tournament, String text) {
    int[] values =
        values("--draw", fields(text), List.of("movenumber", "movecount", "score"), 0, 1, 0);
    tournament.adjudicateDraws(values[0], values[1], values[2]);
  }

  private static List<String> fields(String text) {
    return new ArrayList<>(Text.words(Ascii.toLowerCase(text).replace(',', ' ')));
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
