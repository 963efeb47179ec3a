package io.shobu.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Vectors;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OutlookTest {
  private final BoardState state = new BoardState(new ThreatCache());
  private final BoardState after = new BoardState(new ThreatCache());
  private final Outlook outlook = new Outlook();

  @Property(seed = "1", tries = 300)
  void listsTheOraclesSlidesWithTheirKinds(
      @ForAll(supplier = Positions.Live.class) Position position) {
    look(position);
    Oracle oracle = new Oracle(MoverView.position(state).toString());
    List<Integer> listed = new ArrayList<>();
    for (int board = 0; board < Bits.BOARDS; board++) {
      for (int i = outlook.set(state, board) - 1; i >= 0; i--) {
        listed.add(slide(i, board));
      }
    }

    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            oracle.attacks().stream().map(stroke -> pack(oracle, stroke)).toList());
  }

  @Property(seed = "2", tries = 200)
  void foreseesWhatEachSlideLeaves(@ForAll(supplier = Positions.Live.class) Position position) {
    look(position);
    for (int board = 0; board < Bits.BOARDS; board++) {
      for (int i = outlook.set(state, board) - 1; i >= 0; i--) {
        play(slide(i, board));
        int passives = Bits.on(host(after, board).open(), board ^ 1);

        assertThat(outlook.prospect(i))
            .isEqualTo(
                Situation.quarters(
                    Bits.on(after.opponent().latentShoveOffs(), board),
                    Bits.on(after.mover().latentShoveOffs(), board),
                    passives,
                    passives));
      }
    }
  }

  /** Were two meanings to share a weight, the policy would still run, and only play worse. */
  @Test
  void aWeightOfDangerOrThreatHasOneMeaning() {
    Random random = new Random(1);
    Situation situation = new Situation();
    int[] effects = new int[Effects.KINDS];
    Map<Integer, String> meanings = new HashMap<>();
    for (int trial = 0; trial < 300; trial++) {
      look(Positions.scattered(random, 4));
      for (int board = 0; board < Bits.BOARDS; board++) {
        situation.set(state, board);
        for (int i = outlook.set(state, board) - 1; i >= 0; i--) {
          situation.effects(outlook.flaggedSlide(i), outlook.prospect(i), effects);
          play(slide(i, board));
          String danger = "danger " + (Bits.on(after.opponent().shoveOffs(), board) != 0);
          String threat =
              "threat "
                  + (Bits.on(after.mover().shoveOffs(), board) != 0)
                  + PackedSlides.kind(slide(i, board));
          List<String> expected = List.of(danger, threat, "support", "reach", danger + threat);

          for (int kind = 0; kind < Effects.KINDS; kind++) {
            assertThat(meanings.put(effects[kind], expected.get(kind)))
                .isIn(null, expected.get(kind));
          }
        }
      }
    }
    assertThat(meanings.keySet())
        .hasSizeGreaterThan(1000)
        .allMatch(effect -> effect < Effects.COUNT);
  }

  private void look(Position position) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
  }

  private int slide(int index, int board) {
    return (outlook.flaggedSlide(index) & PackedSlides.MASK) + board * Bits.BOARD_SQUARES;
  }

  private void play(int slide) {
    int from = PackedSlides.from(slide);
    int vector = PackedSlides.vector(slide);
    after.set(Slides.slide(state.mine(), from, vector), Slides.shove(state.theirs(), from, vector));
  }

  private static AttackMasks host(BoardState position, int board) {
    return board < 2 ? position.mover() : position.opponent();
  }

  private static int pack(Oracle oracle, Oracle.Stroke stroke) {
    int shove = oracle.shovesOff(stroke) ? PackedSlides.SHOVE_OFF : PackedSlides.SHOVE;
    return PackedSlides.pack(
        stroke.board() * Bits.BOARD_SQUARES + stroke.rank() * Bits.BOARD_WIDTH + stroke.file(),
        Vectors.spanning(stroke.files() * stroke.length(), stroke.ranks() * stroke.length()),
        oracle.stepsToVictim(stroke) == 0 ? PackedSlides.QUIET : shove);
  }
}
