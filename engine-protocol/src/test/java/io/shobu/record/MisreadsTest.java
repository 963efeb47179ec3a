package io.shobu.record;

import static io.shobu.record.Samples.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.protocol.line.LineNotation;
import io.shobu.record.SavedGame.Comment;
import io.shobu.record.text.GameText;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text that could pass for another game than its writer meant. */
class MisreadsTest {
  private static final String FOUR_TURNS =
      "startpos moves 0b1b2:1c1c2 2b4b3:3c4c3 0d1d2:1d1d2 2d4d3:3d4d3";

  @Test
  void hyphensInSlidesLoseNoTurn() throws IOException {
    SavedGame saved = input("game-hyphens.txt");

    assertThat(saved.game()).isEqualTo(Game.parse(FOUR_TURNS));
    assertThat(saved.notices()).isEmpty();
  }

  @Test
  void aPositionInTheLineDialectStartsTheGame() throws IOException {
    assertThat(input("game-line-position.txt").game())
        .isEqualTo(
            Game.parse(
                "WWWW/4/B3/1BBB|WWWW/4/1B2/B1BB|W1WW/1W2/4/BBBB|WW1W/2W1/4/BBBB b 0 moves 0d1d2:1d1d2"));
  }

  @Test
  void twoGamesAreNotJoined() {
    assertThatThrownBy(() -> input("game-two-in-one.txt"))
        .hasMessage("game-two-in-one.txt: line 5: the numbers go back to 1; end each game with *");
  }

  @Test
  void marksAreGlyphsAndBracesAreRemarks() throws IOException {
    SavedGame saved = input("game-annotated.txt");

    assertThat(saved.game()).isEqualTo(Game.parse(FOUR_TURNS).undo().orElseThrow());
    assertThat(saved.comments()).containsExactly(new Comment(0, "a calm start"));
    assertThat(saved.tree().mainLine())
        .<List<Integer>>map(GameNode::glyphs)
        .containsExactly(List.of(1), List.of(6), List.of());
  }

  @Test
  void aCourseLogMayStandOnOneLineOfAnyLength() throws IOException {
    assertThat(input("course-log-bars.txt").game())
        .isEqualTo(Game.parse(FOUR_TURNS).undo().orElseThrow());

    List<String> shuffle =
        List.of("0:0:1:0:4:1", "2:15:3:15:-4:1", "0:4:1:4:-4:1", "2:11:3:11:4:1");
    StringBuilder log = new StringBuilder();
    for (int ply = 0; ply < 2000; ply++) {
      log.append(ply).append(':').append(shuffle.get(ply % 4)).append('|');
    }
    assertThat(SavedGames.parse(log.toString()).game().length()).isEqualTo(2000);
  }

  @Test
  void everyTitleIsNamedAndAScoreIsNoResult() {
    SavedGame saved =
        SavedGames.parse(
            "[Event \"Club night\"]\n\nZoë vs bot_v2 {rapid,\n#2}\nGame 2: 0a1a2:1b1b2 1-0");

    assertThat(saved.notices())
        .containsExactly(
            "line 3: 'Zoë vs bot_v2' is taken for a title",
            "line 5: 'Game 2:' is taken for a title",
            "'1-0' is kept as a remark, and is not taken for the result");
    assertThat(saved.eventName()).contains("Club night");
    assertThat(saved.comment().orElseThrow()).contains("rapid, #2");
    assertThat(saved.result()).isEqualTo(GameResult.unfinished());
    assertThat(SavedGames.parse(SavedGames.toString(saved, GameFormat.TEXT)).notices()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0b1 b2 1c1 c2", "b1>b2 / c1>c2", "passive b1 to b2, then c1 to c2", "0b1", "(0b1b2:1c1c2)",
            "Ub13h14 Db1",
        "0,0,1,1,2,4,1", "W W W W   W W W W", "xxxx/4/4/oooo b", "WWWW-4-4-BBBB b 0d1d2:1d1d2",
            "b wwww........bbbb", "startpos w"
      })
  void whatMightBeATurnOrAPositionIsNeverATitle(String line) {
    assertThatThrownBy(() -> SavedGames.parse(line + "\n0d1d2:1d1d2"))
        .hasMessageStartingWith("line 1: ");
  }

  /** A tilde stands for the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          1. e4 opening~2. 0d1d2:1d1d2 > line 2: the numbers start at 2
          1. 0a1a2:1b1b2 2a4a3:3b4b3~3. 0d1d2:1d1d2 2d4d3:3d4d3~4. 0c1c2:1c1c2 > line 3: the number 4
          1. 0a1a2:1b1b2 2. 2a4a3:3b4b3~5. 0d1d2:1d1d2 > line 2: the number 5 does not follow from 2
          0a1a2:1b1b2 2a4a3:3b4b3 *~0d1d2:1d1d2 > line 2: a second game starts here
          0a1a2:1b1b2 2a4a3:3b4b3~startpos > line 2: a position stands among the turns
          0a1a2:1b1b2 {open~2a4a3:3b4b3 {shut} > line 1: the { of a comment has no }
          A1 to B2~0a1a2:1b1b2 > if the line is a title, put # in front
          """)
  void refusesWhatIsLostOrJoined(String text, String reason) {
    assertThatThrownBy(() -> SavedGames.parse(text.replace('~', '\n')))
        .hasMessageContaining(reason);
  }

  @Property(seed = "34", tries = 300)
  void aSlipInTheFirstLineNeverDropsIt(@ForAll long seed) {
    Random random = new Random(seed);
    List<Turn> turns = Samples.randomGame(Game.start(), 2, random).turns();
    StringBuilder line =
        new StringBuilder(
            random.nextBoolean() ? Position.start().toString() : turns.get(0) + " " + turns.get(1));
    for (int slip = 0; slip < 3; slip++) {
      int place = random.nextInt(line.length());
      line.replace(
          place,
          place + random.nextInt(2),
          List.of("", " ", "-", ".", "x", "l", "O", ">").get(random.nextInt(8)));
    }

    assertThat(refusalOrGame(line + "\n0d1d2:1d1d2"))
        .as("%s", line)
        .isNotEqualTo(List.of(Game.parse("startpos moves 0d1d2:1d1d2"), 1));
  }

  @Property(seed = "35", tries = 30)
  void readsAnyGameInEitherNotationAndEitherNumbering(
      @ForAll long seed, @ForAll boolean pairs, @ForAll boolean lineDialect) {
    Random random = new Random(seed);
    Position first = Samples.randomGame(Game.start(), random.nextInt(4), random).position();
    Game game = Samples.randomGame(Game.from(first), 40, random);
    StringBuilder text = new StringBuilder(first + "\n");
    int ply = first.turnsPlayed();
    for (Turn turn : game.turns()) {
      text.append(pairs ? (ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ") : (ply + 1) + ". ");
      text.append(lineDialect ? LineNotation.format(turn) : turn).append('\n');
      ply++;
    }

    assertThat(SavedGames.parse(text.toString()).game()).isEqualTo(game);
    assertThat(GameText.parse(text.toString())).isEqualTo(game);
    assertThat(GameText.parse(game.toString())).isEqualTo(Game.parse(game.toString()));
  }

  /** The game and its count of notices. */
  private static Object refusalOrGame(String text) {
    try {
      SavedGame saved = SavedGames.parse(text);
      return List.of(saved.game(), saved.notices().size());
    } catch (SavedGameException e) {
      return e;
    }
  }
}
