package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SymmetryTest {
  @Property(seed = "1", tries = 25)
  void theOraclePlaysAnImageAsItPlaysThePosition(
      @ForAll(supplier = Positions.Any.class) Position position) {
    for (Symmetry symmetry : Symmetry.all()) {
      Map<String, String> expected = new TreeMap<>();
      position
          .legalTurns()
          .forEach(
              turn ->
                  expected.put(
                      symmetry.apply(turn).toString(),
                      symmetry.apply(position.play(turn)).toString()));

      assertThat(
              Maps.transformValues(
                  new Oracle(symmetry.apply(position).toString()).turns(), Oracle::toString))
          .isEqualTo(expected);
    }
  }

  @Property(seed = "2", tries = 200)
  void allImagesShareOneCanonicalFormAndCanBeUndone(
      @ForAll(supplier = Positions.Any.class) Position position) {
    List<Position> images = Symmetry.all().stream().map(each -> each.apply(position)).toList();

    assertThat(images).startsWith(position).contains(position.canonical());
    assertThat(images.stream().map(Position::canonical)).containsOnly(position.canonical());
    assertThat(Symmetry.all().stream().map(each -> each.inverse().apply(each.apply(position))))
        .containsOnly(position);
  }

  @Test
  void aLopsidedPositionHasSixteenImages() {
    Position position = Game.parse("startpos moves 0a1a2:1b1b2").position();

    assertThat(Symmetry.all().stream().map(each -> each.apply(position).key()))
        .hasSize(16)
        .doesNotHaveDuplicates();
  }
}
