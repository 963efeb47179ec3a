package io.shobu.client;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.json.NotABean;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;
import io.shobu.search.SearchInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What another engine has said of a position, at the end of its search or on the way. Only UGI
 * engines say more than the turn. Immutable.
 */
@NotABean
public final class EngineAnalysis implements SearchInfo {
  private final Position position;
  private final List<String> expected;
  private final InfoLines info;
  private final Duration time;

  /** The expected play is as the engine sent it, and only its legal start is ever shown. */
  EngineAnalysis(Position position, List<String> expected, InfoLines info, Duration time) {
    this.position = position;
    this.expected = expected;
    this.info = info;
    this.time = time;
  }

  /**
   * {@return the turn to play, which is legal} A final answer has one unless the game is over, or
   * the engine broke off its pondering. Its answer can then cross a ponder hit; search again.
   */
  @Override
  public Optional<Turn> bestTurn() {
    return legalStart(expected).stream().findFirst();
  }

  /** {@return the reply that the engine expects and would ponder on, if it named a legal one} */
  public Optional<Turn> ponderTurn() {
    return legalStart(expected).stream().skip(1).findFirst();
  }

  /** {@return the last exact score of the best line, for the side to move} Bounds are left out. */
  public Optional<Score> score() {
    return Optional.ofNullable(info.variations().get(1)).map(InfoLines.Variation::score);
  }

  /** {@return the lines that came with a score, best first} Each ends before any illegal turn. */
  @Override
  public ImmutableList<Line> lines() {
    ImmutableList.Builder<Line> lines = ImmutableList.builder();
    for (InfoLines.Variation variation : info.variations().values()) {
      List<Turn> turns = legalStart(variation.turns());
      if (!turns.isEmpty()) {
        lines.add(Line.of(variation.score(), turns));
      }
    }
    return lines.build();
  }

  /** {@return the depth at which the score was found, or 0 if the engine named none} */
  @Override
  public int depth() {
    return info.depth();
  }

  /** {@return the last count of nodes, or 0 if the engine named none} */
  @Override
  public long nodes() {
    return info.nodes();
  }

  /**
   * {@return the time since the request or the ponder hit, by this program's clock} Pondering takes
   * none, but the time from a stop to the answer counts.
   */
  @Override
  public Duration time() {
    return time;
  }

  @Override
  public String toString() {
    return bestTurn().map(Turn::toString).orElse("no turn")
        + score().map(score -> ", " + score + " at depth " + depth()).orElse("");
  }

  private List<Turn> legalStart(List<String> words) {
    List<Turn> turns = new ArrayList<>();
    Position reached = position;
    try {
      for (String word : words) {
        Turn turn = Turn.parse(word);
        reached = reached.play(turn);
        turns.add(turn);
      }
    } catch (BadInputException e) {
      // The line ends here.
    }
    return turns;
  }
}
