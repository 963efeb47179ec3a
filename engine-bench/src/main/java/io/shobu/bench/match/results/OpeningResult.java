package io.shobu.bench.match.results;

import io.shobu.bench.match.game.Pairing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The games from one opening.
 *
 * @param firstEngine the games of the engine that was entered first
 */
public record OpeningResult(String sfen, WinDrawLoss black, WinDrawLoss firstEngine) {
  /** For each opening that has been played, in the order of the games. */
  public static List<OpeningResult> of(Scoreboard board) {
    Map<String, OpeningResult> results = new LinkedHashMap<>();
    board
        .played()
        .mapToObj(index -> ofGame(board.schedule().pairing(index), board.blackHalfPoints(index)))
        .forEach(result -> results.merge(result.sfen, result, OpeningResult::plus));
    return List.copyOf(results.values());
  }

  private static OpeningResult ofGame(Pairing pairing, int blackHalfPoints) {
    WinDrawLoss black = WinDrawLoss.ofGame(blackHalfPoints);
    WinDrawLoss asWhite =
        pairing.white() == 0 ? WinDrawLoss.ofGame(2 - blackHalfPoints) : WinDrawLoss.EMPTY;
    return new OpeningResult(pairing.opening(), black, pairing.black() == 0 ? black : asWhite);
  }

  private OpeningResult plus(OpeningResult other) {
    return new OpeningResult(sfen, black.plus(other.black), firstEngine.plus(other.firstEngine));
  }
}
