package io.shobu.bench.match.game;

import io.shobu.bench.match.process.EngineProcess;
import io.shobu.bench.match.process.Forfeit;
import io.shobu.bench.match.process.Termination;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The client's side of UGI. */
final class UgiDriver implements ProtocolDriver {
  private static final Pattern OPTION = Pattern.compile("option name (.{1,200}?) type .*");
  private static final int MAX_ERROR = 300;
  private static final String ERROR = "info string error";

  private final EngineProcess process;
  private final EngineConfig engine;
  private final GameSettings settings;
  private final Consumer<String> warnings;

  UgiDriver(
      EngineProcess process,
      EngineConfig engine,
      GameSettings settings,
      Consumer<String> warnings) {
    this.process = process;
    this.engine = engine;
    this.settings = settings;
    this.warnings = warnings;
  }

  @Override
  public void handshake() throws Forfeit, InterruptedException {
    Set<String> offered = greet();
    StringBuilder setup = new StringBuilder();
    // First, so that the engine's own options can overrule them.
    if (offered.contains("Repetitions")) {
      setup.append(setOption("Repetitions", Integer.toString(settings.repetitions())));
    }
    if (offered.contains("MaxTurns")) {
      setup.append(setOption("MaxTurns", Integer.toString(settings.maxTurns())));
    }
    for (Map.Entry<String, String> option : engine.options().entrySet()) {
      if (!offered.contains(option.getKey())) {
        warnings.accept(engine.name() + " lists no option " + option.getKey());
      }
      setup.append(setOption(option.getKey(), option.getValue()));
    }
    process.request(setup + "isready", settings.startMillis());
    for (String line = process.read(); !line.equals("readyok"); line = process.read()) {
      if (line.startsWith(ERROR)) {
        throw new Forfeit(
            Termination.PROTOCOL_ERROR,
            "refused an option: '" + Text.printable(line, MAX_ERROR) + "'");
      }
    }
  }

  @Override
  public void newGame(Position first) throws Forfeit, InterruptedException {
    process.request("uginewgame\nisready", settings.startMillis());
    String line;
    do {
      line = process.read();
    } while (!line.equals("readyok"));
  }

  @Override
  public Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException {
    String limits = limits(game.position().sideToMove(), own, opponents);
    process.request("position fen " + game + "\ngo " + limits, own.timeoutMillis());
    SearchInfo info = SearchInfo.NONE;
    while (true) {
      List<String> words = Text.words(process.read());
      String first = words.isEmpty() ? "" : words.get(0);
      if (first.equals("bestmove")) {
        return new Answer(words.size() > 1 ? words.get(1) : "", process.elapsedNanos(), info);
      }
      info = first.equals("info") ? info.updatedBy(words) : info;
    }
  }

  /** Returns the names of the engine's options. */
  private Set<String> greet() throws Forfeit, InterruptedException {
    Set<String> offered = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    process.request("ugi", settings.startMillis());
    try {
      for (String line = process.read(); !line.equals("ugiok"); line = process.read()) {
        Matcher option = OPTION.matcher(line);
        if (option.matches()) {
          offered.add(option.group(1));
        }
      }
    } catch (Forfeit e) {
      throw e.termination() == Termination.HANG
          ? new Forfeit(
              Termination.HANG, e.getMessage() + " to 'ugi'; does it speak another protocol?")
          : e;
    }
    return offered;
  }

  private static String setOption(String name, String value) {
    return "setoption name " + name + " value " + value + "\n";
  }

  private static String limits(Side mover, Clock own, Clock opponents) {
    long amount = own.timeControl().amount();
    return switch (own.timeControl().kind()) {
      case MOVETIME -> "movetime " + amount;
      case NODES -> "nodes " + amount;
      case DEPTH -> "depth " + amount;
      case CLOCK -> {
        // Engines expect two clocks, so an opponent without one is shown with the mover's.
        Clock other = opponents.timeControl().kind() == TimeControl.Kind.CLOCK ? opponents : own;
        yield mover == Side.BLACK ? clocks(own, other) : clocks(other, own);
      }
      case OWN -> throw new IllegalStateException("a UGI engine needs a limit");
    };
  }

  private static String clocks(Clock black, Clock white) {
    return ("p1time " + black.leftMillis() + " p2time " + white.leftMillis())
        + (" p1inc "
            + black.timeControl().incrementMillis()
            + " p2inc "
            + white.timeControl().incrementMillis());
  }
}
