package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.shobu.BadInputException;
import io.shobu.protocol.line.LineNotation;
import io.shobu.record.GameResult.Reason;
import io.shobu.record.SavedGame.Comment;
import io.shobu.record.text.GameText;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The many ways in which people write one game. */
class SpellingsTest {
  private static final List<String> STEPS = List.of("", "", "-", "x", "→", "->", "–");
  private static final List<String> JOINS = List.of(":", ":", " ", " : ", "\t");
  private static final List<String> AFTER =
      List.of(
          " ",
          "\n",
          "\r\n",
          ", ",
          "; ",
          " | ",
          "! ",
          " $14 ",
          " {0a1a2} ",
          " # b1b2\n",
          " hm\n",
          ";");
  private static final String SLIPS = "015abex #;%{}()[\"*.,:|!$-\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arrows", "fenced", "halves-by-space", "hash-in-title", "headers", "line-length-one",
        "resigns", "result-colon", "side-names", "squares-in-header", "variation", "windows-1252"
      })
  void readsTheFourTurns(String name) throws IOException {
    assertThat(Samples.input("game-" + name + ".txt").game()).isEqualTo(Samples.FOUR_TURNS);
  }

  @Test
  void keepsWhatIsSaidAroundTheTurns() throws IOException {
    assertThat(Samples.input("game-windows-1252.txt").tags().values())
        .containsExactly("Zoë", "Åsa");
    assertThat(Samples.input("game-hash-in-title.txt").comment()).contains("Game #3:");
    assertThat(Samples.input("game-side-names.txt")).isEqualTo(SavedGame.of(Samples.FOUR_TURNS));
    assertThat(Samples.input("game-fenced.txt")).isEqualTo(SavedGame.of(Samples.FOUR_TURNS));
    assertThat(Samples.input("game-resigns.txt").result())
        .isEqualTo(GameResult.win(Side.BLACK, Reason.RESIGNATION));
  }

  @Test
  void aStrangersScoreIsKeptAndNamesNoWinner() throws IOException {
    SavedGame saved = Samples.input("game-headers.txt");

    assertThat(saved.playerName(Side.BLACK)).contains("North");
    assertThat(saved.tags().toString())
        .isEqualTo(
            "{Event=Club night, Site=Hall, Round=1, Black=North, White=South, Date=2026.03.01, Result=1-0}");
    assertThat(saved.result()).isEqualTo(GameResult.unfinished());
    assertThat(saved.notices()).singleElement().asString().contains("which side won");
    assertThat(SavedGames.parse(Samples.text(saved, GameFormat.PGN))).isEqualTo(saved);
    assertThat(saved.toBuilder().result(GameResult.draw(Reason.AGREEMENT)).build().tags())
        .doesNotContainKey("Result");
  }

  @Test
  void anyTurnMayComeFirst() throws IOException {
    for (Turn turn : Position.start().legalTurns()) {
      assertThat(SavedGames.parse(turn + "\n").game().turns()).containsExactly(turn);
      assertThat(GameText.parse(LineNotation.format(turn)).turns()).containsExactly(turn);
    }
    assertThat(Samples.input("game-first-turn-on-b-file.txt").game().length()).isEqualTo(2);
  }

  /** A tilde stands for the end of a line, and each text holds one turn. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          0a1a2:1b1b2 #2 was 2a4a3:3b4b3 > #2 was 2a4a3:3b4b3 > 0
          0a1a2:1b1b2~#2a4a3:3b4b3 > #2a4a3:3b4b3 > 0
          0a1a2:1b1b2 ; expects 2a4a3:3b4b3 > ; expects 2a4a3:3b4b3 > 1
          0a1a2:1b1b2~// 2a4a3:3b4b3 > / 2a4a3:3b4b3 > 1
          0a1a2:1b1b2 holds b2, c2 (game 2) > -holds b2, c2 (game 2) > 1
          0a1a2:1b1b2~I hope White resigns > -I hope White resigns > 1
          """)
  void aRemarkIsNotPlayed(String text, String markAndRemark, int notices) {
    SavedGame saved = SavedGames.parse(text.replace('~', '\n'));

    assertThat(saved.game().length()).isOne();
    assertThat(saved.result()).isEqualTo(GameResult.unfinished());
    assertThat(saved.comments())
        .containsExactly(new Comment(0, markAndRemark.substring(1).strip()));
    assertThat(saved.notices()).hasSize(notices);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          1. 0a1a2:1b1b2 2a4a3:3b4b3~Next time try 0d1d2:1d1d2 > line 2: 0d1d2:1d1d2 stands in a remark
          [Event "Chess"]~1. e4 e5 2. Nf3 1-0 > 'e4' is not a turn
          0a1a2:1b1b2 2a4a3 > '2a4a3' is not a turn
          0a1a2:1b1b2 (0d1d2:1d1d2~2a4a3:3b4b3 > the ( of a variation has no )
          0a1a2:1b1b2 2a4a3:3b4b3) > a ) closes no variation
          0a1a2:1b1b2 ((0d1d2:1d1d2)) > must follow the turn that it replaces
          0a1a2:1b1b2~(2a4a3:3b4b3) > line 2: turn 1 (index 0): 2a4a3:3b4b3 is illegal
          0a1a2:1b1b2 $256 > $0 to $255
          [Black "A"]~[Black "B"]~0a1a2:1b1b2 > line 2: the tag 'Black' appears twice
          [Black "A 0a1a2:1b1b2 > line 1: the tag '[Black "A 0a1a2:1b1b2' does not end
          0a1a2:1b1b2 or 2a4a3:3b4b3} > a } closes no comment
          [Outcome "Blak wins"]~0a1a2:1b1b2 > is no result like
          [Outcome "Black wins by timeout"]~0a1a2:1b1b2 1-0 > '1-0' contradicts
          [Outcome "Black wins by timeout"]~0a1a2:1b1b2 Black resigns > contradicts
          % Shobu PGN, version 2~0a1a2:1b1b2 > PGN version 2 is not supported
          """)
  void saysWhatIsWrong(String text, String reason) {
    assertThatThrownBy(() -> SavedGames.parse(text.replace('~', '\n')))
        .isInstanceOf(SavedGameException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "White resigns",
        "* notes *",
        "1-0",
        "1. Bundesliga",
        "[Black \"A",
        "[Note \"a\" b]",
        ":-}",
        "Board a1 \n\nb2"
      })
  void anyTitleMayStandAboveOrBelowTags(String title) {
    String tag = "\n[Event \"Cup\"]\n";
    for (String top : List.of(title + tag, tag + title + "\n")) {
      SavedGame saved = SavedGames.parse(top + "1. 0a1a2:1b1b2 2a4a3:3b4b3");

      assertThat(saved.game()).isEqualTo(Samples.OPENING);
      assertThat(saved.result()).isEqualTo(GameResult.unfinished());
      assertThat(saved.tags().toString()).isEqualTo("{Event=Cup}");
      assertThat(saved.comment()).contains(title.replace(" \n", ""));
      assertThat(saved.notices()).isNotEmpty().allMatch(notice -> notice.endsWith("for a title"));
    }
  }

  @Test
  void aTimeInATitleIsNoCourseLog() {
    assertThat(SavedGames.parse("At 19:30:00: 0a1a2:1b1b2").game().length()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "start", "startpos move 0a1a2:1b1b2", "0a1a2:1b1b2 * 0a1a2:1b1b2"})
  void anArgumentHasNoRemarksAndOneGame(String text) {
    assertThatThrownBy(() -> GameText.parse(text)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.", "#", "{", "(", "*", "0a1a2 1b1b2", "0a1-a2:1b1b2", "0a1a2:1b1b2,"})
  void aProgramsGameHasNothingButTurns(String word) {
    assertThatThrownBy(() -> Game.parse("startpos moves " + word))
        .hasMessageStartingWith("turn 1: ");
  }

  @Test
  void whatWeWriteIsNotTakenForAnotherEncoding() {
    SavedGame saved = SavedGame.builder(Samples.OPENING).comment("ÿÿÿÿ ÿÿÿÿ ZoÃ«").build();

    assertThat(Samples.read(Samples.text(saved, GameFormat.PGN))).isEqualTo(saved);
  }

  @Property(seed = "41", tries = 100)
  void anyGameReadsBackInAnyMixOfSpellings(@ForAll long seed) {
    Random random = new Random(seed);
    Position first = Samples.randomGame(Game.start(), random.nextInt(3), random).position();
    Game game = Samples.randomGame(Game.from(first), 1 + random.nextInt(20), random);
    StringBuilder text = new StringBuilder(pick(List.of("", "Game #3: ", "Final\n"), random));
    text.append(first.equals(Position.start()) ? "" : first + "\n");
    int index = 0;
    for (Position before : game.positions().subList(0, game.length())) {
      Turn turn = game.turns().get(index++);
      text.append(pick(List.of("", index + ". ", index + ".", before.sideToMove() + ": "), random));
      String line = LineNotation.format(turn);
      text.append(random.nextInt(4) > 0 ? spell(turn, random) : line.replaceFirst("^(?=\\D)", "1"));
      text.append(pick(AFTER, random));
    }

    assertThat(SavedGames.parse(text.toString()).game()).as("%s", text).isEqualTo(game);
  }

  @Property(seed = "42", tries = 8)
  void aSlipInATurnNeverGivesAShorterGame(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Samples.randomGame(Game.start(), 3, random);
    List<String> turns = game.turns().stream().map(turn -> spell(turn, random)).toList();
    String gap = pick(List.of(" ", "\n", "; ", ", "), random);
    int index = random.nextInt(turns.size());
    for (String slip : slips(turns.get(index), SLIPS)) {
      assertRefusedOrWhole(turns, index, slip, gap);
    }
  }

  /** Without a colon to tell by, a comment's mark in such a turn is a comment. */
  @Property(seed = "43", tries = 15)
  void norDoesOneInTheLineDialect(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Samples.randomGame(Game.start(), 3, random);
    List<String> turns = game.turns().stream().map(LineNotation::format).toList();
    int index = random.nextInt(turns.size());
    for (String slip : slips(turns.get(index), "0159ubhx .,:-")) {
      assertRefusedOrWhole(turns, index, slip, " ");
    }
  }

  @Test
  void everyBlockOfTurnsInTheManualReads() throws IOException {
    Pattern block = Pattern.compile("(?ms)^```\\w*\n(.*?)^```");
    Pattern lineOfTurns =
        Pattern.compile("(?m)^ *(\\d+\\. )?[0-3][a-d][1-4]..:[0-3][a-d][1-4]..(?! is illegal)");
    int blocks = 0;
    try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList()) {
        Matcher found = block.matcher(Files.readString(page, UTF_8));
        while (found.find()) {
          String text = found.group(1);
          if (lineOfTurns.matcher(text).find()) {
            assertThat(SavedGames.parse(found.group()).game().length()).as(text).isGreaterThan(1);
            blocks++;
          }
        }
      }
    }
    assertThat(blocks).isGreaterThanOrEqualTo(4);
  }

  private static void assertRefusedOrWhole(List<String> turns, int index, String slip, String gap) {
    List<String> slipped = new ArrayList<>(turns);
    slipped.set(index, slip);
    String text = String.join(gap, slipped);
    try {
      assertThat(SavedGames.parse(text).game().length()).as(text).isEqualTo(turns.size());
    } catch (SavedGameException e) {
      assertThat(e).hasMessageContaining("line ");
    }
  }

  private static List<String> slips(String turn, String symbols) {
    List<String> slips = new ArrayList<>();
    for (int i = 0; i < turn.length(); i++) {
      slips.add(turn.substring(0, i) + turn.substring(i + 1));
      for (char symbol : Lists.charactersOf(symbols)) {
        slips.add(turn.substring(0, i) + symbol + turn.substring(i + 1));
      }
    }
    return slips;
  }

  private static String spell(Turn turn, Random random) {
    String step = pick(STEPS, random);
    return turn.toString()
        .replaceAll("(?<=[a-d][1-4])(?=[a-d])", step)
        .replace(":", pick(JOINS, random));
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
