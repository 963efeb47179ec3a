package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.bench.selfplay.shard.ShardFormat;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.internal.board.Bits;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String TWO_GAMES = "selfplay/shard/version-1.shard";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void eachGameReplaysToItsResultWithScoresForTheSideToMove() throws IOException {
    copy("train/release-0.1.0.shard");

    assertThat(export(folder)).isZero();

    var games = rows().stream().collect(Collectors.groupingBy(row -> row.get("game").asInt()));
    assertThat(games).hasSize(120).containsKeys(0, 119);
    for (List<JsonNode> rows : games.values()) {
      Game game = Game.from(Position.parse(rows.get(0).get("position").asText()));
      for (JsonNode row : rows) {
        assertThat(row.get("position").asText()).isEqualTo(game.position().toString());
        game = game.play(Turn.parse(row.get("turn").asText()));
      }
      Optional<Side> winner = DrawRules.standard().outcome(game).orElseThrow().winner();
      for (JsonNode row : rows) {
        Side mover = Position.parse(row.get("position").asText()).sideToMove();
        assertThat(row.get("result").asDouble())
            .isEqualTo(winner.map(side -> side == mover ? 1.0 : 0.0).orElse(0.5));
      }
      if (winner.isPresent()) {
        assertThat(rows.get(rows.size() - 1).at("/score/mate").asInt()).isOne();
      }
    }
  }

  @Test
  void gamesAreNumberedThroughAllTheShards() throws IOException {
    Path shard = copy(TWO_GAMES);

    assertThat(export(shard, shard)).isZero();

    assertThat(rows()).map(row -> row.get("game").asInt()).containsExactly(0, 1, 1, 2, 3, 3);
    assertThat(rows().subList(1, 3))
        .map(row -> row.at("/score/cp").asInt())
        .containsExactly(35, -20);
  }

  @Test
  void aGameThatBreaksTheRulesIsRefusedWithItsFile() throws IOException {
    ImmutableIntArray nonsense = ImmutableIntArray.of(0xffff);
    byte[] game =
        ShardFormat.encode(
            new TrainingGame(
                Bits.BLACK_START, Bits.WHITE_START, nonsense, nonsense, 1, ImmutableList.of()));
    Path shard = Files.write(copy(TWO_GAMES), game, StandardOpenOption.APPEND);

    assertThat(export(shard)).isEqualTo(2);
    assertThat(err.toString()).contains(shard + ": a game breaks the rules");
  }

  @Test
  void aFolderWithNoShardsIsRefusedBeforeAnythingIsPrinted() throws IOException {
    assertThat(export(copy(TWO_GAMES), Files.createDirectory(folder.resolve("empty"))))
        .isEqualTo(2);
    assertThat(err.toString()).contains("holds no self-play shards");
    assertThat(out.toString()).isEmpty();
  }

  private Path copy(String resource) throws IOException {
    byte[] bytes = Resources.toByteArray(Resources.getResource("io/shobu/bench/" + resource));
    return Files.write(folder.resolve("000000.shard"), bytes);
  }

  private int export(Path... sources) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(
            Stream.concat(Stream.of("export"), Stream.of(sources).map(Path::toString))
                .toArray(String[]::new));
  }

  private List<JsonNode> rows() throws IOException {
    ObjectMapper plain = new ObjectMapper();
    List<JsonNode> rows = new ArrayList<>();
    for (String line : out.toString().lines().toList()) {
      rows.add(plain.readTree(line));
    }
    return rows;
  }
}
