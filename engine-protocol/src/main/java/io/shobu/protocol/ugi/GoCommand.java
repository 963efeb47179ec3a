package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@code go} asks for, with the game and the options as they were when it was read. */
final class GoCommand {
  private static final ImmutableSet<String> NUMBERS =
      ImmutableSet.of(
          "p1time",
          "p2time",
          "p1inc",
          "p2inc",
          "movestogo",
          "movetime",
          "depth",
          "nodes",
          "mate",
          "perft");
  private static final ImmutableSet<String> OTHERS =
      ImmutableSet.of("infinite", "ponder", "searchmoves");
  private static final ImmutableMap<String, String> UCI_SPELLINGS =
      ImmutableMap.of("btime", "p1time", "wtime", "p2time", "binc", "p1inc", "winc", "p2inc");

  /** The deepest that the engine searches. Clients send more to mean no limit. */
  private static final int MAX_DEPTH = 100;

  /** For a go whose only limit was misspelt, since its client will not send stop. */
  private static final Duration TIME_IF_UNKNOWN = Duration.ofSeconds(1);

  private final Game game;
  private final DrawRules drawRules;
  private final Reports reports;
  private final Map<String, Long> numbers = new HashMap<>();
  private final List<Turn> turns = new ArrayList<>();
  private Limits limits;
  private Optional<BookTurn> bookTurn = Optional.empty();
  private boolean infinite;
  private boolean ponder;
  private boolean finite;

  private GoCommand(Game game, Options options) {
    this.game = game;
    this.drawRules = options.drawRules();
    this.reports = options.reports();
    this.limits = Limits.infinite().withOverhead(options.overhead()).withLines(options.lines());
  }

  static GoCommand parse(Arguments arguments, Game game, Options options) {
    GoCommand go = new GoCommand(game, options);
    while (arguments.hasNext()) {
      go.readParameter(arguments);
    }
    go.limits = go.limits.withTurns(go.turns);
    go.limitTime();
    go.limitWork();
    options.rival().ifPresent(rival -> go.limitBy(go.limits.withRival(rival)));
    if (!go.finite && !go.infinite && !arguments.skipped().isEmpty()) {
      go.limitBy(go.limits.withTime(TIME_IF_UNKNOWN));
    }
    if (go.asksOnlyForATurn()) {
      go.bookTurn = options.bookTurn(game);
    }
    return go;
  }

  Game game() {
    return game;
  }

  DrawRules drawRules() {
    return drawRules;
  }

  Reports reports() {
    return reports;
  }

  Limits limits() {
    return limits;
  }

  /** The turn that takes the place of the search, if any does. */
  Optional<BookTurn> bookTurn() {
    return bookTurn;
  }

  /** The depth of a count that takes the place of the search, or 0. */
  int perftDepth() {
    return numbers.containsKey("perft") ? (int) atLeast(1, "perft") : 0;
  }

  /** Whether {@code bestmove} must wait for {@code stop}. */
  boolean isInfinite() {
    return infinite;
  }

  /** Whether {@code bestmove} must wait for {@code ponderhit} or {@code stop}. */
  boolean isPonder() {
    return ponder;
  }

  /** Whether some limit will end the search. */
  boolean isFinite() {
    return finite;
  }

  /** Analysis, and a search for a win or among chosen turns, are not for the book to answer. */
  private boolean asksOnlyForATurn() {
    return finite && !infinite && turns.isEmpty() && !numbers.containsKey("mate");
  }

  private void readParameter(Arguments arguments) {
    String word = arguments.take("a limit");
    String lower = Ascii.toLowerCase(word);
    String keyword = UCI_SPELLINGS.getOrDefault(lower, lower);
    switch (keyword) {
      case "infinite" -> infinite = true;
      case "ponder" -> ponder = true;
      case "searchmoves" -> readTurns(arguments);
      default -> {
        if (NUMBERS.contains(keyword)) {
          numbers.put(keyword, Arguments.integer(lower, arguments.take("the number of " + lower)));
        } else {
          arguments.skip(word);
        }
      }
    }
  }

  private static boolean isKeyword(String word) {
    return NUMBERS.contains(word) || OTHERS.contains(word) || UCI_SPELLINGS.containsKey(word);
  }

  private void readTurns(Arguments arguments) {
    Position position = game.position();
    for (String word : arguments.takeUntil(GoCommand::isKeyword)) {
      if (!Arguments.mightBeTurn(word)) {
        arguments.skip(word);
        continue;
      }
      Turn turn = Turn.parse(word);
      checkInput(
          position.isLegal(turn), "%s is illegal: %s", turn, position.whyIllegal(turn).orElse(""));
      turns.add(turn);
    }
    checkInput(!turns.isEmpty(), "searchmoves needs at least one turn");
  }

  private void limitTime() {
    boolean black = game.position().sideToMove() == Side.BLACK;
    String clock = black ? "p1time" : "p2time";
    if (numbers.containsKey(clock)) {
      limitBy(
          limits
              .withClock(millis(clock), millis(black ? "p1inc" : "p2inc"))
              .withTurnsToGo(Ints.saturatedCast(atLeast(0, "movestogo"))));
    }
    if (numbers.containsKey("movetime")) {
      limitBy(limits.withTime(millis("movetime")));
    }
  }

  private void limitWork() {
    if (numbers.containsKey("nodes")) {
      limitBy(limits.withNodes(atLeast(0, "nodes")));
    }
    if (numbers.containsKey("depth") && atLeast(1, "depth") < MAX_DEPTH) {
      limitBy(limits.withDepth((int) atLeast(1, "depth")));
    }
    if (numbers.containsKey("mate")) {
      limitBy(limits.withMate(Ints.saturatedCast(atLeast(1, "mate"))));
    }
    if (numbers.containsKey("perft")) {
      checkInput(
          atLeast(1, "perft") <= PerftCount.MAX_DEPTH,
          "perft must be at most %s",
          PerftCount.MAX_DEPTH);
      finite = true;
    }
    // Searching for ever on the rival's clock alone would look like a hang.
    checkInput(
        finite || infinite || numbers.isEmpty() || numbers.containsKey("depth"),
        "%s is to move, but its clock is missing",
        game.position().sideToMove());
  }

  private void limitBy(Limits narrower) {
    limits = narrower;
    finite = true;
  }

  private Duration millis(String name) {
    return Duration.ofMillis(atLeast(0, name));
  }

  /** A client that sends too small a number still needs a turn, so it is raised, not refused. */
  private long atLeast(long least, String name) {
    return Math.max(least, numbers.getOrDefault(name, least));
  }
}
