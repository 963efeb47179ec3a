package io.shobu.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.record.ssgf.PackedTurns;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BssgfTest {
  private final byte[] file =
      SavedGames.toBytes(SavedGame.builder(Samples.OPENING).build(), GameFormat.BSSGF);

  @Test
  void hasTheSizesAndBytesThatTheSpecGives() {
    assertThat(HexFormat.of().formatHex(file))
        .startsWith("42535347460d0a1a" + "0100" + "0000" + "6a000000" + "02000000")
        .endsWith("0401" + "ce4d");
    assertThat(file).hasSize(20 + 106 + 4);
  }

  @Property(seed = "32", tries = 20)
  void everyLegalTurnSurvivesPacking(@ForAll long seed) {
    Game game = Samples.randomGame(Game.start(), 15, new Random(seed));
    for (Turn turn : game.position().legalTurns()) {
      char packed = PackedTurns.of(Game.from(game.position()).play(turn))[0];
      assertThat(PackedTurns.unpack(packed)).isEqualTo(turn);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "5, 0a, signature is damaged",
    "8, 02, BSSGF version 2 is not supported",
    "11, 80, flags must be 0",
    "12, ffffffff, cut short",
    "16, ffffffff, cut short",
    "16, 01, trailing bytes",
    "30, ff, not valid UTF-8",
    "128, ce0d, turn 2 (index 1): the slide from 2a4 leaves the board",
    "128, 0401, turn 2 (index 1): 0a1a2:1b1b2 is illegal"
  })
  void saysWhatIsWrong(int offset, String hex, String reason) {
    ByteBuffer.wrap(file).put(offset, HexFormat.of().parseHex(hex));

    assertThatThrownBy(() -> SavedGames.read(file, "game"))
        .isInstanceOf(SavedGameException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void metadataMayNotHoldTurns() {
    String same = new String(file, ISO_8859_1);
    byte[] changed = same.replace("{\"format", "{\"turns\":[],\"format").getBytes(ISO_8859_1);
    changed[12] = (byte) (106 + changed.length - file.length);

    assertThatThrownBy(() -> SavedGames.read(changed, "game"))
        .hasMessageContaining("field 'turns'");
  }
}
