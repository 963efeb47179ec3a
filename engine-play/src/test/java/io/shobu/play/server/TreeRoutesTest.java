package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import io.shobu.play.game.Fixtures;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Side;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The tree of the analysis board. */
class TreeRoutesTest extends ServerTestBase {
  private static final String FIRST = "0a1a2:1a1a2";
  private static final String SECOND = "2d4d3:3d4d3";
  private static final String OTHER = "2c4c3:3c4c3";
  private static final String THIRD = "0b1b2:1b1b2";
  private static final String OTHER_THIRD = "0c1c2:1c1c2";
  private static final String GAME = "[Black \"North\"]\n" + FIRST + " " + SECOND + " " + THIRD;

  @Test
  void aTriedTurnIsAVariationAndAKnownOneIsFollowed() throws Exception {
    serve();
    assertThat(act("open", "pgn", GAME).ok().get("edited").asBoolean()).isFalse();

    JsonNode added = act("add", "node", 0, "turns", List.of(FIRST, OTHER, THIRD)).ok();

    assertThat(added.get("node").asInt()).isEqualTo(5);
    assertThat(added.at("/tree/edited").asBoolean()).isTrue();
    assertThat(added.at("/tree/nodes/4/parent").asInt()).isEqualTo(1);
    assertThat(outline()).isEqualTo("%s %s (%s %s) %s", FIRST, SECOND, OTHER, THIRD, THIRD);
    assertThat(saved().playerName(Side.BLACK)).contains("North");
  }

  @Test
  void aVariationIsPromotedALevelAtATimeAndRemoved() throws Exception {
    serve();
    String nested = "%s %s (%s %s (%s))".formatted(FIRST, SECOND, OTHER, THIRD, OTHER_THIRD);
    act("open", "pgn", nested).ok();

    int node = act("promote", "node", 5).ok().get("node").asInt();
    assertThat(outline()).isEqualTo("%s %s (%s %s (%s))", FIRST, SECOND, OTHER, OTHER_THIRD, THIRD);
    node = act("promote", "node", node).ok().get("node").asInt();
    assertThat(outline()).isEqualTo("%s %s (%s) %s (%s)", FIRST, OTHER, SECOND, OTHER_THIRD, THIRD);
    act("promote", "node", node).assertRefused(400, "on the main line already");

    assertThat(act("remove", "node", 2).ok().get("node").asInt()).isEqualTo(1);
    assertThat(outline()).isEqualTo("%s %s", FIRST, SECOND);
  }

  @Test
  void remarksOutlastARestartAndComeBackFromTheirPgn() throws Exception {
    String remark = "} <b>Ōkami</b> (1-0)\n% {0a1a2:1a1a2";
    serve();
    act("open", "pgn", GAME).ok();
    act("remark", "node", 0, "text", remark).ok();
    act("add", "node", 1, "turns", List.of(OTHER)).ok();
    JsonNode tree = act("remark", "node", 4, "text", remark).ok().get("tree");
    assertThat(tree.at("/nodes/4/remark").asText()).isEqualTo(remark);

    stop();
    serve();

    assertThat(client.view("analysis/tree")).isEqualTo(tree);
    assertThat(act("open", "pgn", pgn()).ok().get("nodes")).isEqualTo(tree.get("nodes"));
    act("remark", "node", 0, "text", " \n").ok();
    assertThat(saved().comment()).isEmpty();
  }

  @Test
  void aPositionOfOnesOwnCountsAsWorkButTheUsualOneDoesNot() throws Exception {
    serve();

    assertThat(begin(Fixtures.SHARP).get("edited").asBoolean()).isTrue();
    assertThat(begin("startpos").get("edited").asBoolean()).isFalse();
  }

  @Test
  void aRefusalChangesNothing() throws Exception {
    serve();
    JsonNode before = act("open", "pgn", GAME).ok();

    act("add", "node", 1, "turns", List.of(OTHER, OTHER)).assertRefused(400, "illegal");
    act("add", "node", 4, "turns", List.of()).assertRefused(400, "'node' must be from 0 to 3");
    act("remove", "node", 0).assertRefused(400, "the first position cannot be removed");
    act("open", "pgn", "0a1a2:2a1a2").assertRefused(400, "illegal");
    act("open", "pgn", FIRST + (" (" + THIRD + ")").repeat(10_000))
        .assertRefused(400, "up to 10000 turns");
    client
        .post("analysis/tree/remove", "revision", 0, "node", 1)
        .assertRefused(409, "perhaps in another tab");

    assertThat(client.view("analysis/tree")).isEqualTo(before);
  }

  @Test
  void theFirstVersionOfTheFileOpens() throws Exception {
    Files.writeString(data.resolve("analysis.json"), Fixtures.golden("analysis-v1.json"));
    serve();

    assertThat(outline()).isEqualTo("%s %s (%s) %s", FIRST, SECOND, OTHER, THIRD);
    JsonNode tree = client.view("analysis/tree");
    assertThat(tree.at("/nodes/4/remark").asText()).isEqualTo("calmer");
    assertThat(tree.get("edited").asBoolean()).isTrue();
  }

  @Test
  void aDamagedFileIsSetAsideAndALaterOneIsLeftAlone() throws Exception {
    String golden = Fixtures.golden("analysis-v1.json");
    Files.writeString(data.resolve("analysis.json"), golden.replace(OTHER, FIRST));
    serve();
    assertThat(outline()).isEmpty();
    assertThat(data.resolve("analysis.json.damaged-1")).exists();
    stop();

    Files.writeString(data.resolve("analysis.json"), "{\"version\": 2}");
    assertThatIOException().isThrownBy(this::serve).withMessageContaining("version 2");
  }

  private JsonNode begin(String start) throws Exception {
    return act("new", "start", start, "turns", List.of()).ok();
  }

  private Client.Answer act(String action, Object... fields) throws Exception {
    Object[] revision = {"revision", client.view("analysis/tree").get("revision")};
    return client.post(
        "analysis/tree/" + action, ObjectArrays.concat(revision, fields, Object.class));
  }

  private String pgn() throws Exception {
    return new String(
        client.send(client.request("api/v1/analysis/tree/game.pgn")).response().body(), UTF_8);
  }

  private SavedGame saved() throws Exception {
    return SavedGames.parse(pgn());
  }

  /** The downloaded file's turns, with each variation in brackets after the turn it replaces. */
  private String outline() throws Exception {
    return after(saved().tree()).strip();
  }

  private static String after(GameNode node) {
    StringBuilder text = new StringBuilder();
    for (GameNode child : node.children()) {
      String turn = child.turn().orElseThrow().toString();
      text.append(text.isEmpty() ? " " + turn : " (" + turn + after(child) + ")");
    }
    return text + node.next().map(TreeRoutesTest::after).orElse("");
  }
}
