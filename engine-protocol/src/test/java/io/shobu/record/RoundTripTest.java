package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.record.GameResult.Reason;
import io.shobu.rules.Side;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  @Property(seed = "31", tries = 300)
  void everyFormatKeepsEverything(@ForAll long seed) {
    SavedGame original = Samples.randomSavedGame(new Random(seed));
    SavedGame passedOn = original;
    for (GameFormat format : GameFormat.values()) {
      byte[] bytes = SavedGames.toBytes(passedOn, format);
      passedOn = SavedGames.read(bytes, "game");
      assertThat(passedOn).as("%s", format).isEqualTo(original).hasSameHashCodeAs(original);
      assertThat(passedOn.game()).isEqualTo(original.game());
      assertThat(passedOn.comments()).isEqualTo(original.comments());
      assertThat(SavedGames.toBytes(passedOn, format)).isEqualTo(bytes);
    }
  }

  @ParameterizedTest
  @EnumSource
  void versionOneFilesOpenWhole(GameFormat format) throws IOException {
    SavedGame saved = SavedGames.read(Samples.fixture("version1" + format.extension()), "game");

    assertThat(saved.game().position().turnsPlayed()).isEqualTo(13);
    assertThat(saved.playerName(Side.WHITE)).contains("Invité");
    assertThat(saved.id()).contains("g-1");
    assertThat(saved.result()).isEqualTo(GameResult.win(Side.WHITE, Reason.RESIGNATION));
    assertThat(saved.extension("other.program").orElseThrow().at("/clocks/1").asText())
        .isEqualTo("12345678901234567890123");
    for (GameFormat other : GameFormat.values()) {
      String name = other == GameFormat.TEXT ? "version1-end-mark" : "version1";
      assertThat(SavedGames.toBytes(saved, other))
          .as("%s", other)
          .isEqualTo(Samples.fixture(name + other.extension()));
    }
  }

  /** Release 0.1.0 wrote these, with remarks that look like turns, tags, brackets and results. */
  @ParameterizedTest
  @ValueSource(strings = {"remarks.txt", "remarks.bssgf"})
  void remarksThatAReleaseWroteStayText(String name) throws IOException {
    SavedGame saved = SavedGames.read(Samples.fixture(name), name);

    assertThat(saved.game()).isEqualTo(Samples.OPENING);
    assertThat(saved.comments()).hasSize(8).contains(new SavedGame.Comment(1, "White resigns"));
    assertThat(SavedGames.toBytes(saved, GameFormat.RSSGF))
        .isEqualTo(Samples.fixture("remarks.rssgf"));
  }
}
