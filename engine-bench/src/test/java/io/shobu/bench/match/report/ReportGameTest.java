package io.shobu.bench.match.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shobu.bench.match.Matches;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.game.Termination;
import io.shobu.rules.Position;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReportGameTest {
  private static final MatchConfig CONFIG = Matches.of(1, null, "a", "b");

  @Property(seed = "1", tries = 30)
  void movingTheStonesAsTheScriptDoesGivesTheTruePosition(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Position position = Position.start();
    List<PlayedTurn> turns = new ArrayList<>();
    while (turns.size() < 80 && position.outcome().isEmpty()) {
      List<Turn> legal = position.legalTurns();
      Turn turn = legal.get(random.nextInt(legal.size()));
      turns.add(new PlayedTurn(turn.toString(), 0, "", 0, 0));
      position = position.play(turn);
    }

    JsonNode game = json(Position.start(), turns);
    char[] stones = game.get("stones").asText().toCharArray();
    for (JsonNode turn : game.get("turns")) {
      move(stones, turn.get(1).asText());
      move(stones, turn.get(0).asText().substring(0, 5));
      move(stones, turn.get(0).asText().substring(6));
    }

    assertThat(new String(stones)).isEqualTo(json(position, List.of()).get("stones").asText());
  }

  private static JsonNode json(Position first, List<PlayedTurn> turns) throws IOException {
    Pairing pairing = new Pairing(0, 0, 1, first.toString());
    PlayedGame game = new PlayedGame(pairing, turns, null, Termination.TURN_LIMIT, "");
    return new ObjectMapper().readTree(ReportGame.json(game, CONFIG));
  }

  private static void move(char[] stones, String squares) {
    if (squares.isEmpty()) {
      return;
    }
    int from = Square.parse(squares.substring(0, 3)).index();
    if (squares.length() > 3) {
      stones[Square.parse(squares.charAt(0) + squares.substring(3)).index()] = stones[from];
    }
    stones[from] = '.';
  }
}
