package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.shobu.BadInputException;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import io.shobu.search.Rival;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The options and their values. A search takes the values that hold when its go is read. */
final class Options {
  private static final int MAX_OVERHEAD_MILLIS = 10_000;
  private static final int MAX_LINES = 1024;
  private static final int MAX_REPETITIONS = 1000;
  private static final int MAX_TURNS = 1_000_000;
  private static final int MAX_LEVEL = 100;
  private static final int DEFAULT_ELO = 1200;

  /** The options that the session itself carries out, and so all that a bot has. */
  private static final ImmutableSet<String> FOR_BOTS =
      ImmutableSet.of("MoveOverhead", "Repetitions", "MaxTurns");

  private final Consumer<Consumer<Engine>> betweenSearches;
  private final boolean forEngine;
  private final BookOptions book = new BookOptions();
  private Limits limits = Limits.infinite();
  private boolean ponder;
  private DrawRules drawRules = DrawRules.standard();
  private int level;
  private boolean limitStrength;
  private int elo = DEFAULT_ELO;
  private int seed;
  private boolean showChances;

  private final ImmutableList<Option> table =
      ImmutableList.of(
          Option.spin(
              "Hash",
              Engine.DEFAULT_HASH_MEGABYTES,
              1,
              Engine.MAX_HASH_MEGABYTES,
              megabytes -> resize("Hash", engine -> engine.setHashMegabytes(megabytes))),
          Option.button("Clear Hash", this::clearHash),
          Option.spin(
              "Threads",
              1,
              1,
              Engine.MAX_THREADS,
              threads -> resize("Threads", engine -> engine.setThreads(threads))),
          Option.spin("MultiPV", 1, 1, MAX_LINES, lines -> limits = limits.withLines(lines)),
          Option.check("Ponder", value -> ponder = value),
          Option.spin(
              "MoveOverhead",
              (int) limits.overhead().toMillis(),
              0,
              MAX_OVERHEAD_MILLIS,
              ms -> limits = limits.withOverhead(Duration.ofMillis(ms))),
          Option.spin(
              "Repetitions",
              drawRules.repetitions(),
              0,
              MAX_REPETITIONS,
              // A range cannot leave 1 out, so it is taken for the first repetition.
              count -> drawRules = DrawRules.of(count == 1 ? 2 : count, drawRules.maxTurns())),
          Option.spin(
              "MaxTurns",
              drawRules.maxTurns(),
              0,
              MAX_TURNS,
              turns -> drawRules = DrawRules.of(drawRules.repetitions(), turns)),
          Option.spin("Level", level, 0, MAX_LEVEL, value -> level = value),
          Option.check("UCI_LimitStrength", value -> limitStrength = value),
          Option.spin("UCI_Elo", elo, 0, Rival.MAX_ELO, value -> elo = value),
          Option.spin("Seed", seed, 0, Integer.MAX_VALUE, value -> seed = value),
          Option.string(
              "EvalFile",
              OptionFile.BUNDLED,
              file -> changeEngine("EvalFile", "", engine -> engine.setNetwork(readNetwork(file)))),
          Option.check("OwnBook", book::setEnabled),
          Option.string("BookFile", OptionFile.BUNDLED, book::setFile),
          Option.check("UGI_ShowWDL", value -> showChances = value));

  /** Options that hand changes of the engine itself to {@code betweenSearches}. */
  Options(Consumer<Consumer<Engine>> betweenSearches, boolean forEngine) {
    this.forEngine = forEngine;
    this.betweenSearches = betweenSearches;
  }

  List<String> declarations() {
    return offered().stream().map(Option::declaration).toList();
  }

  /** Carries out {@code setoption name NAME value VALUE}. */
  void set(Arguments arguments) {
    boolean named = arguments.accept("name");
    String name = String.join(" ", arguments.takeUntil("value"::equals));
    checkInput(named && !name.isEmpty(), "write setoption name NAME value VALUE");
    Option option = find(name);
    checkInput(
        arguments.accept("value") || !option.needsValue(),
        "the value of %s is missing",
        option.name());
    option.setter().accept(arguments.takeRest());
  }

  /** The limits that the options set, to which a go adds its own. */
  Limits limits() {
    if (limitStrength) {
      return limits.withRival(Rival.ofElo(elo, seed));
    }
    return level == 0 ? limits : limits.withRival(Rival.of(level, seed));
  }

  DrawRules drawRules() {
    return drawRules;
  }

  /** The book's turns, if it is in use and can answer. A rival never uses it. */
  List<BookTurn> bookTurns(Game game) {
    return limits().rival().isEmpty()
        ? book.turns(game, drawRules, limits.lines(), seed)
        : List.of();
  }

  Replies replies() {
    return new Replies(showChances, ponder);
  }

  private List<Option> offered() {
    return table.stream().filter(option -> forEngine || FOR_BOTS.contains(option.name())).toList();
  }

  private static Network readNetwork(String file) {
    return OptionFile.read(file, Network::read).orElseGet(Network::bundled);
  }

  private void clearHash() {
    betweenSearches.accept(Engine::newGame);
  }

  private Option find(String name) {
    for (Option option : offered()) {
      if (option.isCalled(name)) {
        return option;
      }
    }
    String names = offered().stream().map(Option::name).collect(joining(", "));
    throw new BadInputException(quote(name) + " is not an option; there are " + names);
  }

  /** The option has checked its range, so the engine can refuse only for want of heap. */
  private void resize(String name, Consumer<Engine> change) {
    changeEngine(name, ", which goes in SHOBU_JAVA_OPTS", change);
  }

  private void changeEngine(String name, String advice, Consumer<Engine> change) {
    betweenSearches.accept(
        engine -> {
          try {
            change.accept(engine);
          } catch (BadInputException e) {
            String cause = e.getMessage() + advice;
            throw new BadInputException("setoption: " + name + " stays as it was: " + cause, e);
          }
          // Otherwise the old memory would stay until a collection in the middle of some search.
          System.gc();
        });
  }
}
