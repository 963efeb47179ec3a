package io.shobu.bench.match.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.shobu.rules.Side;
import io.shobu.search.Score;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjudicatorTest {
  private static final Adjudication RULES =
      new Adjudication(new Adjudication.Resign(2, 300), new Adjudication.Draw(3, 2, 10));

  /** Each score is the mover's own, Black's first; "-" is none. */
  @ParameterizedTest
  @CsvSource({
    "300 -300 300 -300, BLACK",
    "0 300 -300 win -900, WHITE",
    "300 -300 300, none",
    "300 -299 300 -300, none",
    "300 300 300 300, none",
    "300 -300 - -300 300 -300, none",
    "-300 300 300 -300 300, none",
    "99 99 10 -10 0 0, draw",
    "0 0 0 0 0, none",
    "0 0 11 0 0 0, none",
    "0 0 0 - 0 0, none"
  })
  void bothEnginesMustAgreeForLongEnough(String scores, String verdict) {
    assertThat(verdict(RULES, scores)).isEqualTo(verdict);
    assertThat(verdict(Adjudication.NONE, scores)).isEqualTo("none");
  }

  private static String verdict(Adjudication rules, String scores) {
    Adjudicator adjudicator = new Adjudicator(rules);
    Side mover = Side.BLACK;
    for (String score : Splitter.on(' ').split(scores)) {
      adjudicator.add(
          mover,
          score.equals("win")
              ? Optional.of(Score.winIn(3))
              : Optional.ofNullable(Ints.tryParse(score)).map(Score::estimate));
      mover = mover.opponent();
    }
    return adjudicator.winner().map(Side::name).orElse(adjudicator.isDraw() ? "draw" : "none");
  }
}
