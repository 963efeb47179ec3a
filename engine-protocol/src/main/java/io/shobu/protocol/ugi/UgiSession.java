package io.shobu.protocol.ugi;

import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.WarmingEngine;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Side;
import io.shobu.search.Engine;
import io.shobu.search.Network;
import java.io.IOException;
import java.util.Optional;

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
                                            ponder, searchmoves TURN...
        stop, ponderhit                     End the search, or start its clock
        query p1turn|gameover|result        Ask about the game. Player 1 is Black
        ugi                                 List the options
        setoption name NAME value VALUE     Set one
        uginewgame, isready, quit
      For analysis, saved games and playing in a browser, run shobu --help.""";

  private final String name;
  private final LineWriter out;
  private final EngineQueue engine;
  private final Options options;
  private Game game = Game.start();
  private boolean protocolWarm;
  private boolean quitting;

  private UgiSession(String name, LineWriter out, EngineQueue engine) {
    this.name = name;
    this.out = out;
    this.engine = engine;
    this.options = new Options(engine::change);
  }

  /**
   * Obeys commands until {@code quit}, the end of input, or the client's leaving.
   *
   * @param name what the engine calls itself
   */
  public static void run(LineReader in, LineWriter out, WarmingEngine engine, String name)
      throws IOException {
    try (EngineQueue queue = new EngineQueue(engine, out)) {
      UgiSession session = new UgiSession(name, out, queue);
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
    if (line.tooLong()) {
      out.send(Reports.error("the line " + quote(line.text()) + " is longer than 1 MiB"));
      return;
    }
    Arguments arguments = new Arguments(line.text());
    if (!arguments.hasNext()) {
      return;
    }
    String word = arguments.take("the command");
    String command = Ascii.toLowerCase(word);
    try {
      if (!obey(command, arguments, line.readAt())) {
        out.send(Reports.error(quote(word) + " is not a command" + hintFor(word)));
      }
    } catch (IllegalArgumentException e) {
      out.send(Reports.error(command + ": " + e.getMessage()));
    }
  }

  /** Returns whether there is such a command. */
  private boolean obey(String command, Arguments arguments, long readAt) {
    switch (command) {
      case "ugi", "uci" -> identify(command);
      case "isready" -> confirmReady();
      case "setoption" -> options.set(arguments);
      case "uginewgame", "ucinewgame" -> newGame(arguments);
      case "position" -> game = PositionCommand.parse(arguments);
      case "go" -> engine.search(GoCommand.parse(arguments, game, options), readAt);
      case "stop" -> engine.stop();
      case "ponderhit" -> engine.ponderHit();
      case "query" -> out.send("response ".concat(answer(arguments)));
      case "d" -> out.send(game.position().diagram() + drawNotice() + "SFEN: " + game.position());
      case "moves" -> listTurns(arguments);
      case "help" -> out.send(HELP);
      case "quit" -> quitting = true;
      default -> {
        return false;
      }
    }
    return true;
  }

  private void identify(String protocol) {
    out.send("id name ".concat(name));
    out.send("id author the Shobu Engine developers");
    options.declarations().forEach(out::send);
    out.send("info string kernel ".concat(Network.kernel()));
    engine.awaitHeadStart();
    out.send(protocol.concat("ok"));
  }

  private void confirmReady() {
    if (!engine.isSearching()) {
      engine.awaitReady();
      if (!protocolWarm) {
        protocolWarm = true;
        ProtocolWarmUp.run(options);
      }
    }
    out.send("readyok");
  }

  private void newGame(Arguments arguments) {
    arguments.end();
    game = Game.start();
    engine.change(Engine::newGame);
  }

  private String answer(Arguments arguments) {
    String question = arguments.take("the question (p1turn, gameover or result)");
    arguments.end();
    return switch (Ascii.toLowerCase(question)) {
      case "p1turn" -> String.valueOf(game.position().sideToMove() == Side.BLACK);
      case "gameover" -> String.valueOf(outcome().isPresent());
      case "result" -> outcome().map(UgiSession::result).orElse("none");
      default ->
          throw new IllegalArgumentException(
              quote(question) + " is not p1turn, gameover or result");
    };
  }

  private static String result(Outcome outcome) {
    return outcome.winner().map(side -> side == Side.BLACK ? "p1win" : "p2win").orElse("draw");
  }

  private void listTurns(Arguments arguments) {
    arguments.end();
    game.position().legalTurns().forEach(turn -> out.send(turn.toString()));
    game.position().outcome().ifPresent(outcome -> out.send("info string " + outcome));
  }

  /** The diagram knows of wins only. */
  private String drawNotice() {
    return outcome().filter(end -> end.winner().isEmpty()).map(draw -> draw + "\n").orElse("");
  }

  private Optional<Outcome> outcome() {
    return options.drawRules().outcome(game);
  }

  private static String hintFor(String word) {
    boolean garbled = word.indexOf('\0') >= 0 || word.indexOf('\uFFFD') >= 0;
    return garbled ? "; the input must be UTF-8" : "; try help";
  }
}
