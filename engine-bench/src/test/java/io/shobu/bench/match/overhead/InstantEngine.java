package io.shobu.bench.match.overhead;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Random;

/** Just enough of a UGI engine for the match runner, playing a random turn without thought. */
public final class InstantEngine {
  private static final int WORDS_BEFORE_TURNS = 6;

  private InstantEngine() {}

  /** Speaks on stdin and stdout. */
  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Random random = new Random(1);
    Position position = Position.start();
    for (String line = in.readLine(); line != null && !line.equals("quit"); line = in.readLine()) {
      List<String> words = Splitter.on(' ').splitToList(line);
      switch (words.get(0)) {
        case "ugi" -> System.out.println("ugiok");
        case "isready" -> System.out.println("readyok");
        case "position" -> position = read(words);
        case "go" -> {
          List<Turn> turns = position.legalTurns();
          Turn turn = turns.get(random.nextInt(turns.size()));
          System.out.println("info depth 1 score cp 0 nodes 1\nbestmove " + turn);
        }
        default -> {}
      }
    }
  }

  /** Reads "position fen BOARDS SIDE COUNTER [moves TURN...]". */
  private static Position read(List<String> words) {
    Position position = Position.parse(String.join(" ", words.subList(2, WORDS_BEFORE_TURNS - 1)));
    for (int i = WORDS_BEFORE_TURNS; i < words.size(); i++) {
      position = position.play(Turn.parse(words.get(i)));
    }
    return position;
  }
}
