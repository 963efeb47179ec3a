package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.record.GameResult.Reason;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameTreeTest {
  private static final String TREE =
      "1. 0c1c2:1b1b2 2c4c3:3b4b3 $2 (1... 2a4a3:3a4a3 {calmer} 2. 0a1a2:1d1d2 (2. 0b1b2:1d1d2))"
          + " (1... 2d4d3:3d4d3) 2. 0a1a2:1d1d2 *";

  private final SavedGame saved = SavedGames.parse(TREE);
  private final GameNode root = saved.tree();
  private final GameNode first = root.next().orElseThrow();

  private String turns() {
    String pgn = Samples.text(saved.toBuilder().tree(root).build(), GameFormat.PGN);
    return pgn.replaceAll("(?m)^[%\\[].*", "").strip().replace('\n', ' ');
  }

  @Test
  void aProgramWalksTheTree() {
    assertThat(root.end().game()).isEqualTo(saved.game());
    assertThat(first.children())
        .map(node -> node.turn().orElseThrow() + " " + node.glyphs() + node.comments())
        .containsExactly("2c4c3:3b4b3 [2][]", "2a4a3:3a4a3 [][calmer]", "2d4d3:3d4d3 [][]");
    assertThat(first.children().get(1).children()).hasSize(2);
    assertThat(turns()).isEqualTo(TREE);
  }

  @Test
  void readsAVariationAsPeopleWriteIt() throws IOException {
    assertThat(Samples.text(Samples.input("game-variation.txt"), GameFormat.PGN).replace('\n', ' '))
        .contains("1. 0c1c2:1b1b2 $1 2c4c3:3b4b3 {a calmer choice} (1... 2a4a3:3a4a3) 2. 0a1a2");
    GameNode other = SavedGames.parse("0c1c2:1b1b2 (or 0a1a2:1b1b2! 1-0)").tree().children().get(1);
    assertThat(other.comments()).containsExactly("or", "1-0");
    assertThat(other.glyphs()).containsExactly(1);
  }

  @Test
  void promotesAVariation() {
    first.children().get(2).promote();
    assertThat(turns()).startsWith("1. 0c1c2:1b1b2 2d4d3:3d4d3 (1... 2c4c3:3b4b3 $2 2. 0a1a2");

    first.children().get(2).children().get(1).promoteToMainLine();
    assertThat(saved.toBuilder().tree(first).build().game())
        .isEqualTo(Game.parse("startpos moves 0c1c2:1b1b2 2a4a3:3a4a3 0b1b2:1d1d2"));
  }

  @Test
  void removesAndAdds() {
    first.children().get(2).remove();
    first.children().get(0).remove();
    first.children().get(0).clearComments().children().get(1).remove();
    first.addLine(List.of(Turn.parse("2b4b3:3b4b3"), Turn.parse("0a1a2:1a1a2"))).addGlyph(5);

    assertThat(turns())
        .isEqualTo(
            "1. 0c1c2:1b1b2 2a4a3:3a4a3 (1... 2b4b3:3b4b3 $5 2. 0a1a2:1a1a2) 2. 0a1a2:1d1d2 *");
    assertThat(saved.tree().end().game()).as("the saved game").isEqualTo(saved.game());
  }

  @Test
  void anIllegalLineAddsNothing() {
    Turn white = Turn.parse("2b4b3:3b4b3");

    assertThatThrownBy(() -> first.addLine(List.of(white, white)))
        .isInstanceOf(IllegalTurnException.class);
    assertThat(turns()).isEqualTo(TREE);
  }

  @Test
  void theResultStandsUntilTheMainLineChanges() {
    GameResult resigned = GameResult.win(Side.BLACK, Reason.RESIGNATION);
    SavedGame.Builder builder = saved.toBuilder().result(resigned);

    assertThat(builder.tree(first.addGlyph(1)).build().result()).isEqualTo(resigned);
    assertThat(builder.tree(first.children().get(1).promote()).build().result())
        .isEqualTo(GameResult.unfinished());
  }

  @Test
  void playingOnKeepsTheVariationsOfSharedTurns() {
    assertThat(
            saved.toBuilder().game(Samples.FOUR_TURNS).build().tree().mainLine().get(0).children())
        .hasSize(3);
    assertThat(saved.toBuilder().game(first.game()).build()).isEqualTo(SavedGame.of(first.game()));
  }

  @Test
  void tagsAreSetAndRemovedByName() {
    SavedGame.Builder builder = saved.toBuilder().tag("black", "North").tag("Date", "2026.03.01");

    assertThat(builder.tag("Date", "today").build().tags())
        .hasToString("{Black=North, Date=today}");
    assertThat(builder.build().playerName(Side.BLACK)).contains("North");
    assertThat(builder.removeTag("Black").removeTag("Date").removeTag("None").build())
        .isEqualTo(saved);
    for (String name : List.of("Result", "FEN", "Outcome", "two words", "")) {
      assertThatThrownBy(() -> builder.tag(name, "x")).isInstanceOf(SavedGameException.class);
    }
  }

  @ParameterizedTest
  @EnumSource
  void variationsNestTwentyFiveDeep(GameFormat format) {
    String[] shuffle = {"0a1a2:1a1a2", "2d4d3:3d4d3", "0a2a1:1a2a1", "2d3d4:3d3d4"};
    StringBuilder text = new StringBuilder(shuffle[0]);
    for (int depth = 0; depth < 25; depth++) {
      text.append(" (%s %s $1 {deep}".formatted(shuffle[depth % 4], shuffle[(depth + 1) % 4]));
    }
    SavedGame deepest = SavedGames.parse(text + ")".repeat(25));

    assertThat(SavedGames.read(SavedGames.toBytes(deepest, format), "game")).isEqualTo(deepest);
    assertThatThrownBy(() -> SavedGames.parse(text + " (" + shuffle[1] + ")".repeat(26)))
        .hasMessageContaining("limit of 25 levels");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "version":2,"new":1 | io.shobu.annotations version 2 is not supported
          "version":1,"glyphs":[{"turn":1,"glyph":1}] | turn index 1 is past a line of 1 turns
          "version":1,"glyphs":[{"turn":0,"glyph":256}] | glyph must be 0 to 255
          "version":1,"variations":[{"turn":0,"turns":["2a4a3:3b4b3"]}] | 2a4a3:3b4b3 is illegal
          "version":1,"tags":[{"name":"FEN","value":""}] | cannot be set
          """)
  void checksTheExtension(String fields, String reason) {
    String text = "# ssgf.extensions: {\"io.shobu.annotations\":{" + fields + "}}\n0a1a2:1b1b2";

    assertThatThrownBy(() -> SavedGames.parse(text))
        .isInstanceOf(SavedGameException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @EnumSource
  void theFirstVersionOfATreeOpensWhole(GameFormat format) throws IOException {
    SavedGame expected = saved.toBuilder().tag("Date", "2026.03.01").build();

    assertThat(SavedGames.read(Samples.fixture("tree1" + format.extension()), "tree"))
        .isEqualTo(expected);
  }
}
