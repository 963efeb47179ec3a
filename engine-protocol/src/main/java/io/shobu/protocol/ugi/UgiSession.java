package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.shobu.BadInputException;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Network;
import io.shobu.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;

/** Speaks UGI. The game and the options belong to the thread that reads. */
public final class UgiSession {
  private static final String HELP =
      """
      Commands (docs/protocol.md has them in full):
        position startpos [moves TURN...]   Set the position. A turn looks like 0a1a2:1b1b2
        position fen SFEN [moves TURN...]
        d                                   Draw the boards
        moves                               List the legal turns
        go movetime MS                      Search. Other limits: depth N, nodes N, infinite,
                                            p1time MS p2time MS p1inc MS p2inc MS movestogo N,
                                            ponder, searchmoves TURN..., mate N
        go perft N                          Count the ways to play N turns
        eval                                Show the network's opinion, with no search
        stop, ponderhit                     End the search, or start its clock
        query p1turn|gameover|result        Ask about the game. Player 1 is Black
        ugi                                 List the options
        setoption name NAME value VALUE     Set one
        uginewgame, isready, debug on|off, quit
      For analysis, saved games and playing in a browser, run shobu --help.""";

  private static final ImmutableSet<String> COMMANDS =
      ImmutableSet.copyOf(
          Text.words(
              "ugi uci debug isready setoption uginewgame ucinewgame position go stop ponderhit"
                  + " query d moves eval help quit"));

  /** A stone is missing, so that no book answers in place of the search. */
  private static final String REHEARSED_POSITION =
      "fen WWW1/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0 moves 0a1a2:1b1b2";

  private static final String REHEARSED_GO = "p2time 900 p2inc 9 movetime 90 nodes 900";

  private final String name;
  private final LineWriter out;
  private final EngineQueue engine;
  private final Options options;
  private final Backend backend;
  private final CurrentGame state = new CurrentGame();
  private boolean debug;
  private boolean rehearsed;
  private boolean quitting;

  private UgiSession(String name, LineWriter out, Backend backend, EngineQueue engine) {
    this.backend = backend;
    this.name = name;
    this.out = out;
    this.engine = engine;
    this.options = new Options(engine::change, backend.isEngine());
  }

  /**
   * Obeys commands until {@code quit}, the end of input, or the client's leaving.
   *
   * @param name what the engine calls itself
   */
  public static void run(LineReader in, LineWriter out, Backend backend, String name)
      throws IOException {
    try (EngineQueue queue = new EngineQueue(backend, out)) {
      UgiSession session = new UgiSession(name, out, backend, queue);
      while (!session.quitting && !out.isBroken()) {
        InputLine line = in.next();
        if (line == null) {
          queue.finish();
          return;
        }
        session.read(line);
      }
    }
  }

  private void read(InputLine line) {
    Arguments arguments = new Arguments(line.text());
    List<String> unknown = arguments.takeUntil(COMMANDS::contains);
    if (line.tooLong()) {
      refuseLongLine(line, arguments.accept("go"));
      return;
    }
    if (!arguments.hasNext()) {
      if (!unknown.isEmpty()) {
        String word = unknown.get(0);
        out.send(Replies.error(quote(word) + " is not a command" + hintFor(word)));
      }
      return;
    }
    unknown.forEach(arguments::skip);
    String command = Ascii.toLowerCase(arguments.take("the command"));
    try {
      Runnable action = parse(command, arguments, line.readAt());
      arguments.skipRest();
      if (!arguments.skipped().isEmpty()) {
        out.send(Replies.skipped(arguments.skipped()));
      }
      action.run();
    } catch (BadInputException e) {
      out.send(Replies.error(command + ": " + e.getMessage()));
    }
  }

  /** The words of a go are not read, since the last of them may have been cut. */
  private void refuseLongLine(InputLine line, boolean isGo) {
    String cause = "the line " + quote(line.text()) + " is longer than 1 MiB";
    if (isGo) {
      GoCommand go = GoCommand.parse(new Arguments(""), state.game(), options);
      go.refuse(cause);
      search(go, line.readAt()).run();
    } else {
      out.send(Replies.error(cause));
    }
  }

  /** Takes a command's words, and returns what is left to do once skipped ones have been named. */
  private Runnable parse(String command, Arguments arguments, long readAt) {
    return switch (command) {
      case "ugi", "uci" -> () -> identify(command);
      case "debug" -> setDebug(arguments);
      case "isready" -> this::confirmReady;
      case "setoption" -> {
        options.set(arguments);
        yield () -> {};
      }
      case "uginewgame", "ucinewgame" -> this::newGame;
      case "position" -> {
        state.read(arguments);
        yield () -> debug(() -> "the position is " + state.game().position());
      }
      case "go" -> search(GoCommand.parse(arguments, state.game(), options), readAt);
      case "stop" -> engine::stop;
      case "ponderhit" -> engine::ponderHit;
      case "query" -> reply("response ".concat(state.answer(arguments, options.drawRules())));
      case "d" -> reply(state.diagram(options.drawRules()));
      case "moves" -> this::listTurns;
      case "eval" -> this::evaluate;
      case "help" -> reply(HELP);
      case "quit" -> () -> quitting = true;
      default -> throw new AssertionError(command);
    };
  }

  private Runnable reply(String text) {
    return () -> out.send(text);
  }

  private void identify(String protocol) {
    out.send("id name ".concat(name));
    out.send(backend.isEngine() ? "id author the Shobu Engine developers" : "id author unknown");
    options.declarations().forEach(out::send);
    // This waits until the engine is built, so that a go straight after the greeting need not.
    backend.withEngine(built -> out.send("info string kernel ".concat(Network.kernel())));
    out.send(protocol.concat("ok"));
  }

  private Runnable setDebug(Arguments arguments) {
    boolean on = arguments.accept("on");
    checkInput(on || arguments.accept("off"), "write debug on or debug off");
    return () -> debug = on;
  }

  private void debug(Supplier<String> remark) {
    if (debug) {
      out.send("info string debug: " + remark.get());
    }
  }

  private void confirmReady() {
    if (!engine.isSearching()) {
      if (!rehearsed) {
        rehearsed = true;
        rehearse();
      }
      engine.awaitIdle();
      backend.awaitReady();
    }
    out.send("readyok");
  }

  /** Loads the classes of a go, which would otherwise make the first answer tens of ms late. */
  private void rehearse() {
    Game game = PositionCommand.parse(new Arguments(REHEARSED_POSITION));
    GoCommand go = GoCommand.parse(new Arguments(REHEARSED_GO), game, options);
    if (backend.isEngine()) {
      try (Backend scratch = EngineBackend.of(Engine.builder().hashMegabytes(1).build())) {
        var unused = new PendingSearch(go, System.nanoTime(), line -> {}).run(scratch);
      }
    }
  }

  private void newGame() {
    state.set(Game.start());
    engine.change(Engine::newGame);
  }

  private Runnable search(GoCommand go, long readAt) {
    return () -> {
      go.refusal().ifPresent(cause -> out.send(Replies.error("go: " + cause)));
      debug(
          () ->
              go.limits()
                  + backend
                      .timeBudget(go.limits())
                      .map(time -> ", about " + time.toMillis() + " ms")
                      .orElse(""));
      engine.search(go, readAt);
    };
  }

  private void listTurns() {
    Position position = state.game().position();
    position.legalTurns().forEach(turn -> out.send(turn.toString()));
    position.outcome().ifPresent(outcome -> out.send("info string " + outcome));
  }

  /** It waits its turn like a change, since a new network may be on its way. */
  private void evaluate() {
    checkInput(backend.isEngine(), "a bot has no evaluation");
    Position position = state.game().position();
    engine.change(
        idle ->
            out.send(Replies.evaluation(idle.network().value(position), position.sideToMove())));
    if (!engine.isSearching()) {
      engine.awaitIdle();
    }
  }

  private static String hintFor(String word) {
    boolean garbled = word.indexOf('\0') >= 0 || word.indexOf('\uFFFD') >= 0;
    return garbled ? "; the input must be UTF-8" : "; try help";
  }
}
