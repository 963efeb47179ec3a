package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OracleAgreementTest {
  private static final ImmutableList<Slide> ALL_SLIDES = allSlides();

  @Property(seed = "1", tries = 300)
  void listsTheSameTurnsWithTheSameResults(
      @ForAll(supplier = Positions.Any.class) Position position) {
    SortedMap<String, Oracle> expected = new Oracle(position.toString()).turns();

    assertThat(Lists.transform(position.legalTurns(), Turn::toString))
        .isEqualTo(List.copyOf(expected.keySet()));
    expected.forEach(
        (turn, next) -> assertThat(position.play(Turn.parse(turn))).hasToString(next.toString()));
  }

  @Property(seed = "2", tries = 500)
  void namesTheSameWinner(@ForAll(supplier = Positions.Any.class) Position position) {
    assertThat(position.outcome().flatMap(Outcome::winner).map(Sfen::letter))
        .isEqualTo(new Oracle(position.toString()).winner());
  }

  @Property(seed = "3", tries = 25)
  void ofAllTurnsThatCanBeWrittenOnlyTheListedAreLegal(
      @ForAll(supplier = Positions.Any.class) Position position) {
    List<Turn> legal =
        ALL_SLIDES.stream()
            .flatMap(passive -> ALL_SLIDES.stream().map(attack -> Turn.of(passive, attack)))
            .filter(position::isLegal)
            .sorted()
            .toList();

    assertThat(legal).isEqualTo(position.legalTurns());
  }

  @Property(seed = "4", tries = 30)
  void givesAReasonForEveryIllegalTurnAndNoOther(
      @ForAll(supplier = Positions.Any.class) Position position, @ForAll Random random) {
    List<Slide> own =
        ALL_SLIDES.stream()
            .filter(
                slide -> position.stoneAt(slide.from()).equals(Optional.of(position.sideToMove())))
            .toList();
    for (Slide passive : own) {
      Slide stray = ALL_SLIDES.get(random.nextInt(ALL_SLIDES.size()));
      Stream<Turn> matching =
          own.stream()
              .filter(attack -> attack.vector() == passive.vector())
              .map(attack -> Turn.of(passive, attack));

      assertThat(
              Stream.concat(matching, Stream.of(Turn.of(passive, stray), Turn.of(stray, passive))))
          .allMatch(turn -> position.whyIllegal(turn).isEmpty() == position.isLegal(turn));
    }
  }

  @Property(seed = "5", tries = 30)
  void halfTurnsAddUpToTheTurns(@ForAll(supplier = Positions.Any.class) Position position) {
    List<Slide> passives = position.passiveSlides();
    List<String> turns =
        passives.stream()
            .flatMap(
                passive ->
                    position.aggressiveSlides(passive).stream()
                        .map(attack -> passive + ":" + attack))
            .toList();

    assertThat(turns).isEqualTo(List.copyOf(new Oracle(position.toString()).turns().keySet()));
    assertThat(
            ALL_SLIDES.stream()
                .filter(slide -> position.whyIllegalPassive(slide).isEmpty())
                .sorted()
                .toList())
        .isEqualTo(passives);
  }

  @Property(seed = "6", tries = 100)
  void foretellsEachShove(@ForAll(supplier = Positions.Live.class) Position position) {
    Oracle oracle = new Oracle(position.toString());
    Map<Slide, Shove> expected = new HashMap<>();
    for (Oracle.Stroke attack : oracle.attacks()) {
      if (oracle.stepsToVictim(attack) > 0) {
        Optional<Square> landing =
            oracle.shovesOff(attack)
                ? Optional.empty()
                : Optional.of(square(attack, attack.length() + 1));
        expected.put(
            Slide.parse(attack.toString()),
            new Shove(square(attack, oracle.stepsToVictim(attack)), landing));
      }
    }

    assertThat(ALL_SLIDES)
        .allMatch(slide -> position.shove(slide).equals(Optional.ofNullable(expected.get(slide))));
  }

  @Property(seed = "7", tries = 200)
  void textRoundTripsHoweverItIsTyped(@ForAll(supplier = Positions.Any.class) Position position) {
    String sfen = position.toString();
    String typed =
        "\uFEFF " + sfen.toLowerCase(Locale.ROOT).replace(" ", " \t").replace("|", " | ") + "\r\n";

    assertThat(Position.parse(sfen)).isEqualTo(position).hasSameHashCodeAs(position);
    assertThat(Position.parse(typed)).isEqualTo(position);
    assertThat(position.legalTurns())
        .allMatch(
            turn ->
                Turn.parse(" " + turn.toString().toUpperCase(Locale.ROOT).replace(":", " : "))
                    .equals(turn));
  }

  private static Square square(Oracle.Stroke stroke, int step) {
    return Square.of(stroke.board(), stroke.fileAt(step), stroke.rankAt(step));
  }

  private static ImmutableList<Slide> allSlides() {
    ImmutableList.Builder<Slide> slides = ImmutableList.builder();
    for (Square from : Square.all()) {
      for (Direction direction : Direction.values()) {
        from.step(direction, 1).ifPresent(to -> slides.add(Slide.of(from, to)));
        from.step(direction, 2).ifPresent(to -> slides.add(Slide.of(from, to)));
      }
    }
    return slides.build();
  }
}
