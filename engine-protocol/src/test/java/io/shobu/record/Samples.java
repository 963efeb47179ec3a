package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import io.shobu.record.GameResult.Reason;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Games for the tests. */
final class Samples {
  static final Game OPENING = play(Game.start(), "0a1a2:1b1b2", "2a4a3:3b4b3");
  static final Game FOUR_TURNS =
      Game.parse("startpos moves 0c1c2:1b1b2 2c4c3:3b4b3 0a1a2:1d1d2 2a4a3:3d4d3");

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Pieces of text that some format has a use for. */
  private static final List<String> AWKWARD =
      List.of(
          "good",
          "Zoë",
          "勝負",
          "😀",
          "\uFFFD",
          " ",
          "\n",
          "\r",
          "\t",
          "\0",
          "#",
          "\"",
          "\\",
          "{",
          "\u2028",
          "\u0085",
          "\uFEFF",
          "0a1a2:1b1b2",
          "ssgf.comment: 1",
          "turns",
          "}",
          "\"]",
          "”",
          "&#10;",
          "\u00A0",
          "\n[Event \"",
          "\n% ",
          "End of Shobu file",
          "Shobu text game, version 2");

  private Samples() {}

  static Game play(Game from, String... turns) {
    Game game = from;
    for (String turn : turns) {
      game = game.play(Turn.parse(turn));
    }
    return game;
  }

  static SavedGame read(String text) {
    return SavedGames.read(text.getBytes(UTF_8), "game");
  }

  static String text(SavedGame saved, GameFormat format) {
    return new String(SavedGames.toBytes(saved, format), UTF_8);
  }

  static byte[] fixture(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(Samples.class, name));
  }

  static SavedGame input(String name) throws IOException {
    return SavedGames.read(fixture("inputs/" + name), name);
  }

  static Game randomGame(Game from, int turns, Random random) {
    Game game = from;
    for (int i = 0; i < turns && game.position().outcome().isEmpty(); i++) {
      List<Turn> legal = game.position().legalTurns();
      game = game.play(legal.get(random.nextInt(legal.size())));
    }
    return game;
  }

  static SavedGame randomSavedGame(Random random) {
    Game lead = randomGame(Game.start(), random.nextBoolean() ? 0 : random.nextInt(30), random);
    int length = random.nextInt(random.nextBoolean() ? 5 : 200);
    Game game = randomGame(Game.from(lead.position()), length, random);
    SavedGame.Builder builder = SavedGame.builder(game);
    if (game.position().outcome().isEmpty() && random.nextBoolean()) {
      builder.result(
          random.nextBoolean()
              ? GameResult.win(Side.WHITE, Reason.RESIGNATION)
              : GameResult.draw(Reason.ADJUDICATION));
    }
    if (random.nextBoolean()) {
      builder.playerName(Side.BLACK, words(random)).playerIsBot(Side.WHITE, random.nextBoolean());
      builder.event(words(random), words(random)).id(words(random)).comment(words(random));
      builder.timestamp(Instant.ofEpochMilli(random.nextLong(1L << 42)));
    }
    for (int i = random.nextInt(3); i > 0; i--) {
      builder.extension(words(random), json(random, 3));
      if (game.length() > 0) {
        builder.addComment(random.nextInt(game.length()), words(random));
      }
    }
    return random.nextBoolean() ? builder.build() : annotate(builder.build(), random);
  }

  private static SavedGame annotate(SavedGame saved, Random random) {
    List<GameNode> nodes = new ArrayList<>(saved.tree().mainLine());
    SavedGame.Builder builder = saved.toBuilder().tag("Opening", words(random));
    for (int i = nodes.isEmpty() ? 0 : random.nextInt(8); i > 0; i--) {
      GameNode node = nodes.get(nodes.size() - 1 - random.nextInt(Math.min(nodes.size(), 4)));
      GameNode before = node.addGlyph(random.nextInt(256)).parent().orElseThrow();
      Game line = randomGame(Game.from(before.game().position()), 1 + random.nextInt(3), random);
      GameNode variation = before.addLine(line.turns()).addComment(words(random));
      nodes.addAll(List.of(variation, variation.end()));
      builder.tree(variation);
    }
    return builder.build();
  }

  private static String words(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(4); i > 0; i--) {
      text.append(AWKWARD.get(random.nextInt(AWKWARD.size())));
    }
    return text.toString();
  }

  private static JsonNode json(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 8)) {
      case 0 -> NODES.nullNode();
      case 1 -> NODES.booleanNode(random.nextBoolean());
      case 2 -> NODES.numberNode(random.nextLong() >> random.nextInt(64));
      case 3 -> NODES.numberNode(Math.scalb(random.nextGaussian(), random.nextInt(-900, 900)));
      case 4 -> NODES.textNode(words(random));
      case 5 -> {
        ArrayNode array = NODES.arrayNode();
        for (int i = random.nextInt(4); i > 0; i--) {
          array.add(json(random, depth - 1));
        }
        yield array;
      }
      default -> {
        ObjectNode object = NODES.objectNode();
        for (int i = random.nextInt(4); i > 0; i--) {
          object.set(words(random), json(random, depth - 1));
        }
        yield object;
      }
    };
  }
}
