package io.shobu.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RssgfTest {
  private static final String GAME =
      """
      {"turns":["0a1a2:1b1b2","2a4a3:3b4b3"],"format":"RSSGF","rules":"usp-game-1.0",\
      "result":{"outcome":"ongoing","reason":"unfinished"},"version":1}""";

  private static String with(String fields) {
    return "{" + fields + "," + GAME.substring(1);
  }

  private static void assertRefused(String json, String reason) {
    assertThatThrownBy(() -> Samples.read(json))
        .isInstanceOf(SavedGameException.class)
        .hasMessageStartingWith("game: ")
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "clock":1 | unknown field 'clock'
          "players":{"black":{"age":null}} | unknown field 'players.black.age'
          "players":{"white":{"kind":"cat"}} | players.white.kind must be human or bot
          "players":{"white":{"ratings":null}} | ratings must be an array, not null
          "players":{"white":{"ratings":[{"system":"","value":1}]}} | ratings[0].system must be
          "players":{"white":{"ratings":[{"system":"elo"}]}} | ratings[0].value' is missing
          "event":{"round":1} | event.round must be a string, not 1
          "extensions":null | extensions must be an object, not null
          "extensions":{"a":{"b":1,"\\u0062":2}} | the key 'b' appears twice
          "extensions":{"a":1e999} | the number '1e999' is out of range
          "extensions":{"a":1e-99999999999} | is out of range
          "extensions":{"a":NaN} | bad JSON at line 1
          "comment":"\\ud800" | half of a surrogate pair
          "turns":[] | the key 'turns' appears twice
          "comments":[{"turn":2,"text":""}] | turn index 2, but the game has 2 turns
          "comments":[{"turn":0.0,"text":""}] | comments[0].turn must be
          "comments":[{"turn":-1,"text":""}] | comments[0].turn must be
          "timestamp":"2100-02-29T00:00:00Z" | timestamp must be
          "timestamp":"2026-01-01T23:59:60Z" | timestamp must be
          "timestamp":"2026-01-01T10:00:00" | timestamp must be
          "start_sfen":"4/4 b 0" | start_sfen: a position has four boards
          """)
  void refusesFieldsThatTheSpecForbids(String fields, String reason) {
    assertRefused(with(fields), reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2a4a3:3b4b3 | 2a4a3:0b4b3 | turn 2 (index 1): 2a4a3:0b4b3 is illegal: boards
          2a4a3:3b4b3 | 2a4a3 | turn 2 (index 1): '2a4a3' is not a turn
          "2a4a3:3b4b3" | 7 | turn 2 (index 1) must be a string, not 7
          ["0a1a2:1b1b2","2a4a3:3b4b3"] | null | turns must be an array, not null
          "turns":["0a1a2:1b1b2","2a4a3:3b4b3"], | `` | the field 'turns' is missing
          "version":1 | "version":2,"new":1 | SSGF version 2 is not supported
          "version":1 | "version":1.0 | version must be the integer 1, not 1.0
          "version":1} | "version":1}{} | more follows the end
          "version":1} | "version":1 | cut short
          "format":"RSSGF", | `` | not an SSGF game
          RSSGF | BSSGF | format must be 'RSSGF'
          usp-game-1.0 | chess | rules must be 'usp-game-1.0'
          ongoing | draw | reason 'unfinished' goes with outcome ongoing, not 'draw'
          unfinished | crash | result.reason must be one of
          unfinished | counter_limit | the turn counter is only 2
          "ongoing","reason":"unfinished" | "b","reason":"rules" | nobody has won
          """)
  void saysWhatIsWrong(String right, String wrong, String reason) {
    assertRefused(GAME.replace(right, wrong), reason);
  }

  @Test
  void aNewerVersionIsNamedEvenIfItsTurnsComeFirstAndLookDifferent() {
    assertRefused("{\"turns\":[{\"a\":[1]}],\"format\":\"RSSGF\",\"version\":2}", "version 2");
  }

  @Test
  void nullsAndEmptyCollectionsAreLeftOut() {
    String fields = "'start_sfen':null,'players':{'black':null},'comments':[],'extensions':{}";

    assertThat(Samples.read(with(fields.replace('\'', '"'))))
        .isEqualTo(SavedGame.builder(Samples.OPENING).build());
  }

  @Test
  void readsWhatAnEditorSaves() {
    String edited = "\uFEFF\r\n" + GAME.replace(",", ",\r\n\t").replace("0a1a2", "0A1A2") + "\r\n";

    assertThat(Samples.read(edited)).isEqualTo(Samples.read(GAME));
  }

  @Test
  void refusesAnotherEncodingRatherThanGuess() {
    byte[] latin = with("\"comment\":\"é\"").getBytes(ISO_8859_1);

    assertThatThrownBy(() -> SavedGames.read(latin, "game"))
        .hasMessageContaining("not valid UTF-8");
  }

  @ParameterizedTest
  @EnumSource
  void numbersKeepTheirDigits(GameFormat format) {
    String numbers = "[-0.0,1.10,1E+2,0.1234567890123456789012345,18446744073709551616]";
    SavedGame saved = Samples.read(with("\"extensions\":{\"n\":" + numbers + "}"));

    SavedGame again = SavedGames.read(SavedGames.toBytes(saved, format), "game");

    assertThat(Samples.text(again, GameFormat.BSSGF)).contains(numbers);
  }

  @Test
  void keysSortByCodePoint() {
    SavedGame saved = Samples.read(with("\"extensions\":{\"😀\":1,\"\uFFFD\":2,\"a\":3,\"Z\":4}"));

    assertThat(Samples.text(saved, GameFormat.RSSGF))
        .containsSubsequence("Z", "\"a\"", "\uFFFD", "😀");
  }

  @Test
  void nestingStopsAtSixtyFourLevels() {
    String deepest = "[".repeat(62) + "]".repeat(62);
    SavedGame saved = Samples.read(with("\"extensions\":{\"a\":" + deepest + "}"));

    for (GameFormat format : GameFormat.values()) {
      assertThat(SavedGames.read(SavedGames.toBytes(saved, format), "game")).isEqualTo(saved);
    }
    assertRefused(with("\"extensions\":{\"a\":[" + deepest + "]}"), "limit of 64 levels");
  }
}
