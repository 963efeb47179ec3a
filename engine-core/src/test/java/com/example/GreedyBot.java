package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Comparator;
import java.util.Scanner;

public final class GreedyBot {
  public static void main(String[] arguments) {
    Position position = Position.start();
    Scanner input = new Scanner(System.in, UTF_8);
    while (input.hasNextLine()) {
      String[] words = input.nextLine().strip().split(" ", 2);
      switch (words[0]) {
        case "ugi" -> System.out.println("id name Greedy\nugiok");
        case "isready" -> System.out.println("readyok");
        case "position" -> position = read(words[1]);
        case "go" -> System.out.println("bestmove " + choose(position));
        case "quit" -> System.exit(0);
        default -> {}
      }
    }
  }

  /** Reads "startpos" or "fen SFEN", and then perhaps "moves" and some turns. */
  private static Position read(String text) {
    String[] parts = text.replaceFirst("^fen ", "").split(" moves ", 2);
    Position position = Position.parse(parts[0]);
    for (String turn : parts.length == 1 ? new String[0] : parts[1].split(" ", -1)) {
      position = position.play(Turn.parse(turn));
    }
    return position;
  }

  /** Wins at once if it can, and otherwise leaves the other side the fewest stones. */
  private static String choose(Position position) {
    return position.legalTurns().stream()
        .min(Comparator.comparingInt(turn -> stonesLeft(position.play(turn))))
        .map(Turn::toString)
        .orElse("none");
  }

  private static int stonesLeft(Position after) {
    Side other = after.sideToMove();
    return after.outcome().isPresent() ? 0 : Long.bitCount(after.bits(other));
  }
}
