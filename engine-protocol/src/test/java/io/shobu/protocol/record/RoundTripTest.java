package io.shobu.protocol.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
  @Property(seed = "31", tries = 300)
  void everyFormatKeepsEverything(@ForAll long seed) {
    SavedGame original = Samples.randomSavedGame(new Random(seed));
    SavedGame passedOn = original;
    for (GameFormat format : GameFormat.values()) {
      byte[] bytes = GameFiles.toBytes(passedOn, format);
      passedOn = GameFiles.read(bytes, "game");
      assertThat(passedOn).as("%s", format).isEqualTo(original).hasSameHashCodeAs(original);
      assertThat(passedOn.game()).isEqualTo(original.game());
      assertThat(passedOn.comments()).isEqualTo(original.comments());
      assertThat(GameFiles.toBytes(passedOn, format)).isEqualTo(bytes);
    }
  }
}
