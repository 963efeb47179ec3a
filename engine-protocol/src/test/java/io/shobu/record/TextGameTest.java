package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.record.SavedGame.Comment;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextGameTest {
  private static final String START = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0a1a2:1b1b2 2a4a3:3b4b3",
        "\uFEFF\r\n1. 0A1A2:1B1B2\r\n\r\n2. 2a4a3:3b4b3\r\n",
        "1.0a1a2:1b1b2\r1...2a4a3:3b4b3\r2.",
        "1) 0a1a2 : 1b1b2,\t2) 2a4a3:3b4b3;",
        "1.\n0a1a2:1b1b2\u00A02 2a4a3:3b4b3",
        "1: 0a1a2:1b1b2\n1. ... 2a4a3:3b4b3",
        "Club night | 3/1/2026, 19:30:00\n2026\n=====\n0a1a2:1b1b2#good\n2a4a3:3b4b3",
        "17,1. 0a1a2:1b1b2 2a4a3:3b4b3",
        "startpos\n0a1a2:1b1b2 2a4a3:3b4b3",
        "position startpos moves 0a1a2:1b1b2 2a4a3:3b4b3",
        "position fen " + START + " b 0 moves 0a1a2:1b1b2 2a4a3:3b4b3",
        START + " b\n0a1a2:1b1b2 2a4a3:3b4b3",
        START + " b 0 1. 0a1a2:1b1b2 2a4a3:3b4b3",
        "0:0:0:1:1:4:1\n1:2:12:3:13:-4:1\n",
        "\uFEFFLog of game 3\r\n\r\n0:0:0:1:1:+4:1 \r\n1 : 2 : 12 : 3 : 13 : -4 : 1"
      })
  void readsWhatPeopleType(String text) {
    assertThat(Samples.read(text).game()).isEqualTo(Samples.OPENING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE"})
  void readsTheUsualEncodings(String encoding) {
    byte[] bytes = "# Café – 1\n0a1a2:1b1b2".getBytes(Charset.forName(encoding));

    assertThat(SavedGames.read(bytes, "game").comment()).contains("Café – 1");
    assertThat(SavedGames.read(bytes, "game").notices()).isEmpty();
  }

  @Test
  void anOlderEncodingGivesTheSameGame() {
    byte[] bytes =
        "Café – 1\n0a1a2:1b1b2\u00A02a4a3:3b4b3 # très".getBytes(Charset.forName("windows-1252"));
    assertThat(SavedGames.read(bytes, "game").game()).isEqualTo(Samples.OPENING);
  }

  /** The detector takes the last two for Greek and Chinese. */
  @ParameterizedTest
  @CsvSource({
    "windows-1251, Иван Петров, 2a4a3:3b4b3",
    "windows-1252, Zoë, 2a4a3:3b4b3",
    "windows-1252, Þór, “2a4a3:3b4b3”",
    "windows-1252, Zoé, \u00A02.2a4a3:3b4b3\u00A03.0d1d2:1d1d2\u00A04.2d4d3:3d4d3\u00A05.0c1c2:1c1c2"
  })
  void anOlderEncodingIsNamed(String encoding, String remark, String rest) {
    byte[] bytes = ("1.0a1a2:1b1b2 {" + remark + "}" + rest).getBytes(Charset.forName(encoding));
    SavedGame saved = SavedGames.read(bytes, "game");

    assertThat(saved.comments()).containsExactly(new Comment(0, remark));
    assertThat(saved.notices()).singleElement().asString().contains("taken for " + encoding);
  }

  @Test
  void titlesAndCommentsBecomeRemarks() {
    SavedGame saved = Samples.read("Final\n# Table 1\n0a1a2:1b1b2 2a4a3:3b4b3 # Same\n#\n# again");

    assertThat(saved.comment()).contains("Final\nTable 1");
    assertThat(saved.comments()).containsExactly(new Comment(1, "Same"), new Comment(1, "again"));
  }

  @Test
  void aLongTextIsNoGame() {
    assertThatThrownBy(() -> Samples.read("Dear reader,\n".repeat(100_000)))
        .hasMessageContaining("line 101: not a saved game");
  }

  @Test
  void aWrittenGameCanBePlayedOnByHand() {
    Game won = Samples.randomGame(Game.start(), 10_000, new Random(1));
    SavedGame before = SavedGame.builder(won.undo().orElseThrow()).build();

    SavedGame after =
        Samples.read(Samples.text(before, GameFormat.TEXT) + won.lastTurn().orElseThrow());

    assertThat(after.result()).isEqualTo(GameResult.of(won.position().outcome().orElseThrow()));
  }

  @Property(seed = "33", tries = 30)
  void readsAnyGameFromACourseLog(@ForAll long seed) {
    Game game = Samples.randomGame(Game.start(), 100, new Random(seed));
    StringBuilder log = new StringBuilder();
    int ply = 0;
    for (Turn turn : game.turns()) {
      int passive = turn.passive().from().index();
      int aggressive = turn.aggressive().from().index();
      int length = turn.passive().length();
      int offset = (turn.passive().to().index() - passive) / length;
      log.append(
          "%s:%s:%s:%s:%s:%s:%s\n"
              .formatted(
                  ply++,
                  passive / 16,
                  passive % 16,
                  aggressive / 16,
                  aggressive % 16,
                  offset,
                  length));
    }

    assertThat(Samples.read(log.toString())).isEqualTo(SavedGame.builder(game).build());
  }

  /** A tilde stands for the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          ~ ~ > the file is empty
          Dear reader,~hello > not a saved game
          42 > not a saved game
          // a game~{"turns": ["0a1a2:1b1b2"]} > line 2: JSON starts here
          ~\033[32m0a1a2:1b1b2 > line 2: control character U+001B
          startpos #\u00A0Shobu\u00A0text\u00A0game,\u00A0version\u00A03 > version 3 is not supported
          1. > not a saved game
          0a1a2:1b1b2~~0a2a3:1b2b3 > line 3: turn 2 (index 1): 0a2a3:1b2b3 is illegal
          0a1a2-1b1b2~2a4a3:3b4b3 > line 1: turn 1 (index 0): '0a1a2-1b1b2' is not a turn
          0a1a2:1b1b2~2. resigns > line 2: turn 2 (index 1): 'resigns' is not a turn
          WWWW/4/4/BBBB b 0~0a1a2:1b1b2 > line 1: a position has four boards
          WWWW/4 b 0~0a1a2:1b1b2 > line 1: a position has four boards
          ~# Shobu text game, version 2~startpos > text game version 2 is not supported
          0a1a2:1b1b2~# Shobu text game, version 1~0a1a2:1b1b2 > line 3: a second game
          startpos~# ssgf.event: {"name": > line 2: 'ssgf.event': the JSON is cut short
          startpos~# ssgf.comment: "a"~# ssgf.comment: "b" > line 3: 'ssgf.comment': the field appears
          startpos~# ssgf.comments: 5 > comments must be an array
          0:0:0:1:1:4:1~2:2:12:3:13:-4:1 > line 2: turn 2 (index 1): the ply is 2 where 1 is due
          0:0:0:1:1:4:1~1:2:12:3 > line 2: turn 2 (index 1): '1:2:12:3' is not a line of a course log
          0:0:0:1:1:2:1 > the offset must be
          0:0:16:1:1:4:1 > a square must be from 0 to 15, not 16
          0:4:0:1:1:4:1 > a board must be from 0 to 3, not 4
          0:0:0:1:1:4:3 > the length must be from 1 to 2, not 3
          0:0:0:1:1:3:1 > the slide from 0a1 leaves the board
          """)
  void saysWhatIsWrong(String text, String reason) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThatThrownBy(() -> Samples.read(text.replace("~", lineEnd)))
          .isInstanceOf(SavedGameException.class)
          .hasMessageStartingWith("game: ")
          .hasMessageContaining(reason);
    }
  }
}
