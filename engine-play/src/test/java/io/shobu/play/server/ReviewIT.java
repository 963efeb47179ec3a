package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.common.collect.Iterables;
import io.shobu.play.game.Fixtures;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Review agrees with itself and with the boards. */
class ReviewIT extends BrowserTestBase {
  @BeforeEach
  void start() throws IOException {
    serve();
    open("#review");
  }

  @Test
  void oneTurnsChanceAfterIsTheNextOnesChanceBefore() {
    openFile("1b1c2:2a1b2 2b4c3:1b4c3 0a1a3:3c1c3");
    assertPrompt("3 turns reviewed");

    List<Integer> first = chancesOfNextTurn(1);
    List<Integer> second = chancesOfNextTurn(2);
    List<Integer> third = chancesOfNextTurn(3);

    Assertions.assertThat(Iterables.getLast(first) + second.get(0)).isEqualTo(100);
    Assertions.assertThat(Iterables.getLast(second) + third.get(0)).isEqualTo(100);
  }

  @Test
  void theRivalsStoneIsNotYoursAndALossAtOnceIsABlunder() {
    openFile("WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|3W/4/1B2/B2B w 1\n2a4a3:1a4a3");
    assertPrompt("1 turn reviewed");

    button("Next mistake").click();

    assertPrompt("A blunder");
    assertPrompt("lets Black shove off White’s last stone on board 3");
  }

  @Test
  void aDrawnPositionIsNotOfferedAgain() {
    String shuffle = "0a1a2:1a1a2 2a3a2:1a4a3 0a2a1:1a2a1 2a2a3:1a3a4\n";
    openFile(Fixtures.SHARP + "\n" + shuffle + shuffle + Fixtures.WIN);
    assertPrompt("9 turns reviewed");

    button("Last turn").click();

    assertPrompt("The best turn");
    assertThat(button("Try this position again")).isHidden();
  }

  @Test
  void anEmptyPracticeGameNeverHoldsUpAFinishedOne() throws Exception {
    assertPrompt("Nothing to review");

    client.act("practice/new", "start", Fixtures.SHARP, "level", 1, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    client.act("practice/new", "start", "startpos", "level", 1, "side", "black").ok();
    assertPrompt("1 turn reviewed");
    button("Practice game").click();
    assertPrompt("That game has no turns");
    page.reload();

    assertPrompt("1 turn reviewed");
  }

  @Test
  void aStepThatFailedIsMadeWhenTheServerIsBack() {
    openFile(Fixtures.SHARP + "\n" + Fixtures.WIN);
    assertPrompt("1 turn reviewed");
    cutOffServer();
    button("Next turn").click();
    assertPrompt("The server did not answer");

    page.unrouteAll();

    assertPrompt("Turn 1 of 1");
  }

  /** The percentages in its verdict: before and after, or one if they are the same. */
  private List<Integer> chancesOfNextTurn(int turn) {
    button("Next turn").click();
    assertPrompt("Turn " + turn + " of");
    return Pattern.compile("(\\d+)%")
        .matcher(page.locator(".prompt").textContent())
        .results()
        .map(found -> Integer.valueOf(found.group(1)))
        .toList();
  }
}
