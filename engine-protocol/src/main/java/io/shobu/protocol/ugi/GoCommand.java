package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import io.shobu.BadInputException;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@code go} asks for, with the game and the options as they were when it was read. */
final class GoCommand {
  private static final List<String> NUMBERS =
      Text.words("p1time p2time p1inc p2inc movestogo movetime depth nodes mate perft");
  private static final List<String> OTHERS = Text.words("infinite ponder searchmoves");
  private static final ImmutableMap<String, String> UCI_SPELLINGS =
      ImmutableMap.of("btime", "p1time", "wtime", "p2time", "binc", "p1inc", "winc", "p2inc");

  /** For a go whose only limit was misspelt, since its client will not send stop. */
  private static final Duration TIME_IF_UNKNOWN = Duration.ofSeconds(1);

  private final Game game;
  private final DrawRules drawRules;
  private final Replies replies;
  private final Map<String, Long> numbers = new HashMap<>();
  private final List<Turn> turns = new ArrayList<>();
  private Limits limits;
  private List<BookTurn> bookTurns = List.of();
  private @Nullable String refusal;
  private boolean infinite;
  private boolean ponder;
  private boolean perft;

  private GoCommand(Game game, Options options) {
    this.game = game;
    this.drawRules = options.drawRules();
    this.replies = options.replies();
    this.limits = options.limits();
  }

  /**
   * Reads the words after {@code go}. A fault in them gives a {@link #refusal}, and the rest is
   * still read, since it says which turns may be played and when.
   *
   * @throws BadInputException for a faulty {@code perft}, whose client expects no turn
   */
  static GoCommand parse(Arguments arguments, Game game, Options options) {
    GoCommand go = new GoCommand(game, options);
    while (arguments.hasNext()) {
      try {
        go.readParameter(arguments);
      } catch (BadInputException e) {
        go.refuse(String.valueOf(e.getMessage()));
      }
    }
    go.limits = go.limits.withTurns(go.turns);
    go.limitTime();
    go.limitWork();
    checkInput(!go.perft || go.refusal == null, "%s", go.refusal);
    if (!go.isFinite() && !go.infinite && !arguments.skipped().isEmpty()) {
      go.limits = go.limits.withTime(TIME_IF_UNKNOWN);
    }
    if (go.asksOnlyForATurn()) {
      go.bookTurns = options.bookTurns(game);
    }
    return go;
  }

  /** Replaces the search with any legal turn. The first cause is the one that is kept. */
  void refuse(String cause) {
    refusal = requireNonNullElse(refusal, cause);
  }

  Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  Game game() {
    return game;
  }

  DrawRules drawRules() {
    return drawRules;
  }

  Replies replies() {
    return replies;
  }

  Limits limits() {
    return limits;
  }

  /** The turns that take the place of the search, if any do. */
  List<BookTurn> bookTurns() {
    return bookTurns;
  }

  /** The depth of a count that takes the place of the search, or 0. */
  int perftDepth() {
    return perft ? count(1, "perft") : 0;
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
    return perft || refusal != null || !limits.isInfinite();
  }

  /** Analysis, and a search for a win or among chosen turns, are not for the book to answer. */
  private boolean asksOnlyForATurn() {
    return !limits.isInfinite() && !infinite && turns.isEmpty() && limits.mate().isEmpty();
  }

  private void readParameter(Arguments arguments) {
    String word = arguments.take("a limit");
    String lower = Ascii.toLowerCase(word);
    String keyword = UCI_SPELLINGS.getOrDefault(lower, lower);
    perft |= keyword.equals("perft");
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
    for (String word : arguments.takeUntil(GoCommand::isKeyword)) {
      if (Arguments.mightBeTurn(word)) {
        Turn turn = Turn.parse(word);
        Position unused = game.position().play(turn); // Says why, if the turn is illegal.
        turns.add(turn);
      } else {
        arguments.skip(word);
      }
    }
    checkInput(!turns.isEmpty(), "searchmoves needs at least one turn");
  }

  private void limitTime() {
    boolean black = game.position().sideToMove() == Side.BLACK;
    String clock = black ? "p1time" : "p2time";
    if (numbers.containsKey(clock)) {
      limits =
          limits
              .withClock(millis(clock), millis(black ? "p1inc" : "p2inc"))
              .withTurnsToGo(count(0, "movestogo"));
    }
    if (numbers.containsKey("movetime")) {
      limits = limits.withTime(millis("movetime"));
    }
  }

  private void limitWork() {
    if (numbers.containsKey("nodes")) {
      limits = limits.withNodes(atLeast(0, "nodes"));
    }
    if (numbers.containsKey("depth")) {
      limits = limits.withDepth(count(1, "depth"));
    }
    if (numbers.containsKey("mate")) {
      limits = limits.withMate(count(1, "mate"));
    }
    if (perftDepth() > PerftCount.MAX_DEPTH) {
      refuse("perft must be at most " + PerftCount.MAX_DEPTH);
    }
    // Searching for ever on the opponent's clock alone would look like a hang.
    if (!isFinite() && !infinite && !numbers.isEmpty() && !numbers.containsKey("depth")) {
      refuse(game.position().sideToMove() + " is to move, but its clock is missing");
    }
  }

  private int count(int least, String name) {
    return Ints.saturatedCast(atLeast(least, name));
  }

  private Duration millis(String name) {
    return Duration.ofMillis(atLeast(0, name));
  }

  /** A client that sends too small a number still needs a turn, so it is raised, not refused. */
  private long atLeast(long least, String name) {
    return Math.max(least, numbers.getOrDefault(name, least));
  }
}
