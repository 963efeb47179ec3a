package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Response;
import io.shobu.play.game.Fixtures;
import io.shobu.play.puzzle.BundledPuzzles;
import io.shobu.protocol.json.Json;
import io.shobu.puzzle.Puzzle;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PuzzlesIT extends BrowserTestBase {
  private final List<Puzzle> puzzles = BundledPuzzles.read();
  private final Solver solver = Solver.create(1);

  @BeforeEach
  void start() throws IOException {
    serve();
    open("#puzzles");
  }

  @Test
  void aWrongTurnIsRefutedAndASolvedPuzzleIsRemembered() {
    Position position = puzzles.get(0).position();
    play(turnThat(position, "win in [12]").orElseThrow().toString());
    assertPrompt("Not quite");
    button("Try again").click();

    Position next = playAndGetReply(position, puzzles.get(0).line().get(0));
    assertPrompt("Right! Now win in 1.");
    play(solve(next).bestTurn().orElseThrow().toString());
    assertPrompt("Solved!");
    button("Next puzzle").click();
    assertThat(page.locator(".task")).containsText("Puzzle 2 of");
    page.reload();

    assertThat(page.locator(".task")).containsText("Puzzle 2 of");
    assertThat(page.locator("#solved")).containsText("1 of");
  }

  @Test
  void theRecordThatTheReleaseLeftInTheBrowserIsKeptOnAnotherPort() throws IOException {
    expectFailedRequests();
    page.evaluate(
        "json => Object.assign(localStorage, JSON.parse(json))",
        Fixtures.released("local-storage"));
    page.reload();

    assertThat(page.locator("#solved")).containsText("2 of");
    stop();
    client = null;
    serve();
    open("#puzzles");

    assertThat(page.locator(".task")).containsText("Puzzle 3 of");
    assertThat(page.locator("#solved")).containsText("2 of");
  }

  @Test
  void aSlowerWinIsAcceptedAndMayBeUndone() {
    int index = 0;
    while (turnThat(puzzles.get(index).position(), "loss in 2").isEmpty()) {
      index++;
    }
    Position position = puzzles.get(index).position();
    page.evaluate("sfen => localStorage.setItem('shobu.puzzle', sfen)", position.toString());
    page.reload();

    play(turnThat(position, "loss in 2").orElseThrow().toString());
    assertPrompt("That wins too, a little more slowly");
    button("Undo").click();

    assertPrompt("Win in " + puzzles.get(index).turns() + " of your turns");
  }

  @Test
  void aPuzzleThatWasShownDoesNotCountAsSolvedEvenAfterAReload() {
    button("Show me").click();
    assertThat(page.locator("[data-layer=hint]")).hasCount(2);
    page.reload();

    Position next = playAndGetReply(puzzles.get(0).position(), puzzles.get(0).line().get(0));
    play(solve(next).bestTurn().orElseThrow().toString());

    assertPrompt("find it on your own");
    assertThat(page.locator("#solved")).containsText("0 of");
    button("Win in 5").click();
    assertThat(page.locator(".task")).containsText("wins in 5");
  }

  @Test
  void afterAFailedSkipThePuzzleOnScreenIsTheOneThatIsRecorded() throws Exception {
    cutOffServer();
    button("Skip").click();
    assertPrompt("The server did not answer");
    page.unrouteAll();

    Position next = playAndGetReply(puzzles.get(0).position(), puzzles.get(0).line().get(0));
    play(solve(next).bestTurn().orElseThrow().toString());

    assertPrompt("Solved!");
    Assertions.assertThat(client.view("puzzles/record").get("solved"))
        .map(JsonNode::asText)
        .containsExactly(puzzles.get(0).position().toString());
  }

  @Test
  void onAPhoneTheVerdictAndThenTheNextTaskAreOnScreenWithTheBoards() {
    page.setViewportSize(360, 640);
    Position next = playAndGetReply(puzzles.get(0).position(), puzzles.get(0).line().get(0));
    play(solve(next).bestTurn().orElseThrow().toString());
    assertOnScreenWithBoards(button("Next puzzle"), page.locator(".prompt h2"));

    button("Next puzzle").click();

    assertThat(page.locator(".task")).containsText("Puzzle 2 of");
    assertOnScreenWithBoards(page.locator(".task"));
  }

  private Position playAndGetReply(Position position, Turn turn) {
    Response response = page.waitForResponse("**/puzzles/turn", () -> play(turn.toString()));
    return position.play(turn).play(Turn.parse(Json.parse(response.body()).get("reply").asText()));
  }

  /** A turn after which the solver says this of the opponent. */
  private Optional<Turn> turnThat(Position position, String verdict) {
    return position.legalTurns().stream()
        .filter(turn -> solve(position.play(turn)).toString().matches(verdict))
        .findFirst();
  }

  private Solution solve(Position position) {
    return solver.solve(position, Duration.ofDays(1), 2);
  }
}
