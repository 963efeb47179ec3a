package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.record.GameResult.Reason;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavedGameTest {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final SavedGame.Builder builder = SavedGame.builder(Samples.OPENING);

  @Test
  void aWinOnTheBoardsCanHaveNoOtherResult() {
    Game won = Samples.randomGame(Game.start(), 10_000, new Random(1));
    Side winner = won.position().outcome().orElseThrow().winner().orElseThrow();

    assertThat(SavedGame.builder(won).build().result().winner()).contains(winner);
    for (GameResult wrong :
        List.of(
            GameResult.unfinished(),
            GameResult.win(winner, Reason.RESIGNATION),
            GameResult.win(winner.opponent(), Reason.RULES))) {
      assertThatThrownBy(SavedGame.builder(won).result(wrong)::build)
          .hasMessageContaining("but in the last position " + winner + " wins");
    }
  }

  @Test
  void aDrawByTheDrawRulesIsAnAdjudication() {
    GameResult result = GameResult.of(DrawRules.of(0, 2).outcome(Samples.OPENING).orElseThrow());

    assertThat(result.isDraw()).isTrue();
    assertThat(result).hasToString("Draw by adjudication");
  }

  @Test
  void sharesNoJsonWithItsCallers() {
    ObjectNode clocks = NODES.objectNode().put("left", 1);
    SavedGame saved = builder.extension("clocks", clocks).build();

    clocks.put("left", 2);
    ((ObjectNode) saved.extension("clocks").orElseThrow()).put("left", 3);
    saved.toBuilder().extension("clocks", clocks);

    assertThat(saved.extension("clocks")).contains(NODES.objectNode().put("left", 1));
  }

  @Test
  void anotherLineOfPlayKeepsWhatStillHolds() {
    SavedGame saved =
        builder
            .playerName(Side.BLACK, "A")
            .addComment(0, "kept")
            .addComment(1, "taken back")
            .result(GameResult.draw(Reason.AGREEMENT))
            .build();
    Game other = Samples.play(Samples.OPENING.undo().orElseThrow(), "2d4d3:3d4d3");

    assertThat(saved.toBuilder().game(saved.game()).build()).isEqualTo(saved);
    assertThat(saved.toBuilder().game(other).build())
        .isEqualTo(
            SavedGame.builder(other).playerName(Side.BLACK, "A").addComment(0, "kept").build());
  }

  @Test
  void refusesWhatCouldNotBeReadBack() {
    assertThatThrownBy(builder.extension("a", NODES.numberNode(Double.NaN))::build)
        .hasMessageContaining("must be finite");
    assertThatThrownBy(builder.extension("a", NODES.pojoNode(this))::build)
        .hasMessageContaining("not plain JSON");
    JsonNode deep = NODES.nullNode();
    for (int level = 0; level < 63; level++) {
      deep = NODES.arrayNode().add(deep);
    }
    assertThatThrownBy(builder.extension("a", deep)::build).hasMessageContaining("64 levels");
  }

  @ParameterizedTest
  @EnumSource
  void anExtensionIsRefusedUnlessItReadsBack(GameFormat format) {
    BigDecimal longest = new BigDecimal("1." + "2".repeat(999));
    SavedGame saved = builder.extension("a", DecimalNode.valueOf(longest)).build();
    assertThat(SavedGames.read(SavedGames.toBytes(saved, format), "game")).isEqualTo(saved);

    assertThatThrownBy(builder.extension("a", DecimalNode.valueOf(longest.setScale(1000)))::build)
        .isInstanceOf(SavedGameException.class)
        .hasMessageContaining("1,000 digits");
    // Both halves of a character are written as a question mark.
    ObjectNode halves = NODES.objectNode().put("\uD83D", 1).put("\uD83E", 2);
    assertThatThrownBy(builder.extension("a", halves)::build).hasMessageContaining("twice");
  }

  @Test
  void halfACharacterInANameStillMakesAReadableFile() {
    SavedGame saved = builder.playerName(Side.BLACK, "😀".substring(0, 1)).build();

    for (GameFormat format : GameFormat.values()) {
      assertThat(SavedGames.read(SavedGames.toBytes(saved, format), "game").playerName(Side.BLACK))
          .contains("?");
    }
  }

  @Test
  void metadataMayFillOneMebibyteExactly() {
    int room = (1 << 20) - 106 - "\"game_id\":\"\",".length();
    SavedGame full = builder.id("x".repeat(room)).build();

    for (GameFormat format : GameFormat.values()) {
      assertThat(SavedGames.read(SavedGames.toBytes(full, format), "game")).isEqualTo(full);
    }
    assertThatThrownBy(builder.id("x".repeat(room + 1))::build).hasMessageContaining("1 MiB");
  }

  @ParameterizedTest
  @EnumSource
  void aStreamKeepsWhatIsSaidOfAGame(GameFormat format) throws IOException {
    Instant time = Instant.parse("2026-01-31T18:30:00Z");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SavedGames.write(
        SavedGame.builder(Samples.OPENING)
            .playerIsBot(Side.WHITE, true)
            .event("Open", "3")
            .timestamp(time)
            .result(GameResult.abandoned())
            .build(),
        format,
        out);

    SavedGame saved = SavedGames.read(new ByteArrayInputStream(out.toByteArray()));

    assertThat(saved.playerIsBot(Side.WHITE)).isTrue();
    assertThat(saved.playerIsBot(Side.BLACK)).isFalse();
    assertThat(saved.eventName()).contains("Open");
    assertThat(saved.round()).contains("3");
    assertThat(saved.timestamp()).contains(time);
    assertThat(saved.result()).hasToString("Abandoned");
  }

  @Test
  void aStringHoldsEitherTextFormat() {
    SavedGame saved = SavedGame.of(Samples.OPENING);

    assertThat(SavedGames.parse(SavedGames.toString(saved, GameFormat.RSSGF))).isEqualTo(saved);
    assertThat(SavedGames.parse(SavedGames.toString(saved, GameFormat.TEXT))).isEqualTo(saved);
    assertThatThrownBy(() -> SavedGames.toString(saved, GameFormat.BSSGF))
        .hasMessageContaining("binary");
  }

  @Test
  void readsAnyTimestampThatSsgfAllows() {
    String text = "# ssgf.timestamp: \"2026-01-31t00:30:00.1234567891-23:30\"\nstartpos";

    assertThat(SavedGames.parse(text).timestamp())
        .contains(Instant.parse("2026-02-01T00:00:00.123456789Z"));
  }
}
