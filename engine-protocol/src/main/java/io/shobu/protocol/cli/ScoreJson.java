package io.shobu.protocol.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.record.ShobuModule;
import io.shobu.search.Score;

/** A score as the commands write it in JSON, which is as the library does. */
final class ScoreJson {
  private static final ObjectMapper MAPPER = new ObjectMapper().registerModule(new ShobuModule());

  private ScoreJson() {}

  static void put(ObjectNode json, Score score) {
    json.setAll(MAPPER.<ObjectNode>valueToTree(score));
  }
}
