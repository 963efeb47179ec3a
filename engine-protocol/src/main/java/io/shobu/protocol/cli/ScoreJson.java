package io.shobu.protocol.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.search.Score;

/** A score as the commands write it in JSON. */
final class ScoreJson {
  private ScoreJson() {}

  static void put(ObjectNode json, Score score) {
    score
        .turnsToWin()
        .ifPresentOrElse(
            turns -> json.put("mate", score.isWin() ? turns : -turns),
            () -> json.put("cp", score.centiUnits()));
    json.put("win", toThousandths(score.winChance()));
    json.put("draw", toThousandths(score.drawChance()));
    json.put("loss", toThousandths(score.lossChance()));
  }

  private static double toThousandths(double chance) {
    return Math.round(chance * 1000) / 1000.0;
  }
}
