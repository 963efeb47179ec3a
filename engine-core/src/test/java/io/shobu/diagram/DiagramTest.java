package io.shobu.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import io.shobu.BadInputException;
import io.shobu.diagram.Diagram.Colour;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.io.StringReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DiagramTest {
  private static final Diagram START = Diagram.of(Position.start());

  /** Black can shove on board 1, to c4 or over the edge from a4. */
  private static final Position SHOVES =
      Position.parse("WWW1/4/4/BBBB|W3/B1W1/2B1/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0");

  @Property(tries = 50, seed = "1")
  void showsEveryStoneAndNoOther(
      @ForAll(supplier = Positions.Any.class) Position position, @ForAll Side seat)
      throws Exception {
    Map<Square, String> drawn = new HashMap<>();
    for (Element stone : find(Diagram.of(position).from(seat), "data-stone")) {
      drawn.put(Square.parse(stone.getAttribute("data-stone")), stone.getAttribute("fill"));
    }

    for (Square square : Square.all()) {
      assertThat(drawn.get(square))
          .isEqualTo(
              position
                  .stoneAt(square)
                  .map(side -> side == Side.BLACK ? "url(#shobu-black)" : "url(#shobu-white)")
                  .orElse(null));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "BLACK, 2a4 2b4 2c4 2d4 3a4 3b4 3c4 3d4 2a1, 1d1",
    "WHITE, 1d1 1c1 1b1 1a1 0d1 0c1 0b1 0a1 1d4, 2a4"
  })
  void eitherSideSitsAtTheBottom(Side seat, String first, String last) throws Exception {
    List<String> readingOrder =
        find(START.from(seat), "data-stone").stream()
            .sorted(
                Comparator.comparing((Element stone) -> number(stone, "cy"))
                    .thenComparing(stone -> number(stone, "cx")))
            .map(stone -> stone.getAttribute("data-stone"))
            .toList();

    assertThat(String.join(" ", readingOrder)).startsWith(first).endsWith(last);
  }

  @ParameterizedTest
  @CsvSource({
    "BLACK, 0a1a2, -90",
    "BLACK, 0a1c3, -45",
    "BLACK, 3d4c4, 180",
    "WHITE, 0a1a2, 90",
    "WHITE, 0a1c3, 135",
    "WHITE, 3d4c4, 0"
  })
  void anArrowLeavesItsStoneInItsDirection(Side seat, String slide, int degrees) throws Exception {
    Diagram diagram = START.arrow(Slide.parse(slide)).from(seat);
    Element stone =
        find(diagram, "data-stone").stream()
            .filter(each -> slide.startsWith(each.getAttribute("data-stone")))
            .findAny()
            .orElseThrow();

    assertThat(find(diagram, "data-slide").get(0).getAttribute("transform"))
        .isEqualTo(
            "translate(%s %s) rotate(%s)", number(stone, "cx"), number(stone, "cy"), degrees);
  }

  @ParameterizedTest
  @CsvSource({"0a1a2:1c2c3, 1c4", "0a1a2:1a3a4, off", "0a1b2:1c2d3, ''"})
  void aTurnShowsItsShove(String turn, String shove) throws Exception {
    Diagram diagram = Diagram.of(SHOVES).arrow(Turn.parse(turn));

    assertThat(String.join(":", values(diagram, "data-slide"))).isEqualTo(turn);
    assertThat(String.join("", values(diagram, "data-shove"))).isEqualTo(shove);
  }

  @Test
  void theLastTurnIsDrawnOnThePositionThatItMade() throws Exception {
    Diagram diagram = Diagram.afterLastTurn(Game.start().play(Turn.parse("0a1a2:1b1b2")));

    assertThat(values(diagram, "data-slide")).containsExactly("0a1a2", "1b1b2");
    assertThat(values(diagram, "data-stone")).contains("0a2", "1b2");
    assertThat(diagram.toSvg()).contains(">White to move<");
    assertThat(Diagram.afterLastTurn(Game.start()).toSvg()).isEqualTo(START.toSvg());
  }

  @Test
  void aFinishedGameNamesItsWinner() {
    Position won = Position.parse("4/4/4/B3|W3/4/4/B3|W3/4/4/B3|W3/4/4/B3 w 9");

    assertThat(Diagram.of(won).toSvg()).contains(">Black wins<").doesNotContain("to move");
  }

  @Test
  void textDrawsWhatTheMethodsDraw() {
    Diagram typed = START.draw("Green = 0A1B2:3A1B2").draw("2a4a3").draw("red=1b3").draw("2a4a3");

    assertThat(typed.toSvg())
        .isEqualTo(
            START
                .arrow(Turn.parse("0a1b2:3a1b2"), Colour.GREEN)
                .arrow(Slide.parse("2a4a3"))
                .mark(Square.parse("1b3"), Colour.RED)
                .toSvg())
        .contains("data-mark=\"1b3\"");
  }

  @ParameterizedTest
  @CsvSource({
    "pink=0a1, is not a colour",
    "red=, is not a square",
    "0e5, is not a square",
    "0a1a, is not a slide",
    "0a1d4, a slide goes one or two squares",
    "0a1a2:2b1b2, is illegal",
    "<script>, is not a slide"
  })
  void badTextIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> START.draw(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void isSelfContainedAsciiInAnyLocale() throws Exception {
    Diagram diagram = Diagram.of(SHOVES).draw("0a1a2:1a3a4").draw("0a1a2:1c2c3").draw("3b2");
    Locale usual = Locale.getDefault();
    String svg;
    try {
      Locale.setDefault(Locale.forLanguageTag("ar-EG-u-nu-arab"));
      svg = diagram.toSvg();
    } finally {
      Locale.setDefault(usual);
    }
    List<String> used =
        Pattern.compile("url\\(#?(.*?)\\)").matcher(svg).results().map(m -> m.group(1)).toList();

    assertThat(svg)
        .isEqualTo(diagram.toSvg())
        .matches(CharMatcher.ascii()::matchesAllOf)
        .doesNotContain("href", "<script", "<style", "%s");
    assertThat(Sets.newHashSet(used)).containsExactlyInAnyOrderElementsOf(values(diagram, "id"));
  }

  /** The elements with an attribute, as the JDK's XML parser reads them. */
  private static List<Element> find(Diagram diagram, String attribute) throws Exception {
    NodeList all =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(diagram.toSvg())))
            .getElementsByTagName("*");
    return IntStream.range(0, all.getLength())
        .mapToObj(i -> (Element) all.item(i))
        .filter(element -> element.hasAttribute(attribute))
        .toList();
  }

  private static List<String> values(Diagram diagram, String attribute) throws Exception {
    return find(diagram, attribute).stream().map(each -> each.getAttribute(attribute)).toList();
  }

  private static int number(Element element, String attribute) {
    return Integer.parseInt(element.getAttribute(attribute));
  }
}
