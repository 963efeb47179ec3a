package io.shobu.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import io.shobu.book.Book;
import io.shobu.coach.Reviewer;
import io.shobu.diagram.Diagram;
import io.shobu.protocol.json.Json;
import io.shobu.protocol.json.Reports;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.record.text.GameText;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import io.shobu.search.Rival;
import io.shobu.search.Score;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries out one request at a time, each on an engine or a solver that remembers nothing. */
final class Responder implements AutoCloseable {
  static final long SHORT_SEARCH_NODES = 20_000;

  private static final long ANALYSIS_NODES = 200_000;
  private static final long SOLVER_NODES = 2_000_000;
  private static final int LINES = 3;

  private static final long MAX_NODES = 1_000_000_000;
  private static final long MAX_MILLIS = Duration.ofHours(1).toMillis();
  private static final int MAX_DEPTH = 100;
  private static final int MAX_LINES = 1000;
  private static final int MAX_LEVEL = 999;
  private static final int MAX_DRAWINGS = 1000;

  /** By the size of their tables. */
  private final Map<Integer, Engine> engines = new HashMap<>();

  private final Supplier<Solver> solver = Suppliers.memoize(Solver::create);

  private record State(
      Position position,
      Side sideToMove,
      Map<Square, Side> stones,
      List<Turn> legalTurns,
      @Nullable Outcome outcome) {}

  private record Evaluation(Position position, Score score, Map<Turn, Double> priors) {}

  private record Choice(Position position, @Nullable Turn turn) {}

  ObjectNode answer(Request request) {
    return switch (request.verb()) {
      case STATE -> state(request);
      case EVALUATE -> evaluate(game(request).position());
      case ANALYSE -> analyse(request);
      case BOOK -> book(game(request).position());
      case SOLVE -> solve(request);
      case REVIEW -> review(request);
      case CHOOSE -> choose(request);
      case DIAGRAM -> diagram(request);
      case CANCEL ->
          throw new RequestException(
              ErrorCode.UNKNOWN_VERB, "cancel needs JsonApi.serve; interrupt the thread instead");
    };
  }

  @Override
  public void close() {
    engines.values().forEach(Engine::close);
  }

  private static ObjectNode state(Request request) {
    Game game = game(request);
    Position position = game.position();
    Outcome outcome = drawRules(request, DrawRules.standard()).outcome(game).orElse(null);
    return Json.object(
        new State(
            position, position.sideToMove(), position.stones(), position.legalTurns(), outcome));
  }

  private static ObjectNode evaluate(Position position) {
    Network network = Network.bundled();
    return Json.object(new Evaluation(position, network.value(position), network.priors(position)));
  }

  private static ObjectNode book(Position position) {
    return Reports.book(position, Book.bundled().turns(position));
  }

  private ObjectNode analyse(Request request) {
    Game game = game(request);
    int lines = (int) request.number("lines", 1, MAX_LINES).orElse(LINES);
    Limits limits = limits(request, ANALYSIS_NODES).withLines(lines);
    Engine engine = engine(JsonApi.hashMegabytes(limits), drawRules(request, DrawRules.standard()));
    return Reports.analysis(game.position(), engine.search(game, limits));
  }

  private ObjectNode solve(Request request) {
    Game game = game(request);
    DrawRules rules = drawRules(request, Reviewer.drawRulesOf(game));
    Limits limits = limits(request, SOLVER_NODES).withOverhead(Duration.ZERO);
    Solver fresh = solver.get();
    fresh.clear();
    return Reports.solve(
        game.position(),
        request.flag("any")
            ? fresh.solveAny(game, rules, limits)
            : fresh.solveOrBound(game, rules, limits));
  }

  private ObjectNode review(Request request) {
    if (request.has("game") == request.has("position")) {
      throw RequestException.badField("game", "review takes either 'game' or 'position'");
    }
    SavedGame saved =
        request.text("game").map(SavedGames::parse).orElseGet(() -> SavedGame.of(game(request)));
    Game game = checkLength(saved.game());
    Engine engine = engine(Engine.DEFAULT_HASH_MEGABYTES, Reviewer.drawRulesOf(game));
    Reviewer reviewer =
        request.has("nodes") || request.has("time")
            ? Reviewer.of(engine, limits(request, MAX_NODES).withOverhead(Duration.ZERO))
            : Reviewer.of(engine);
    return Reports.review(
        saved, reviewer.review(game, turn -> RequestException.checkNotCancelled()));
  }

  private ObjectNode choose(Request request) {
    Game game = game(request);
    long seed = request.number("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(0);
    OptionalLong elo = request.number("elo", 0, Rival.MAX_ELO);
    OptionalLong level = request.number("level", 1, MAX_LEVEL);
    if (elo.isPresent() == level.isPresent()) {
      throw RequestException.badField("elo", "choose takes either 'elo' or 'level'");
    }
    Rival rival =
        elo.isPresent()
            ? Rival.ofElo((int) elo.getAsLong(), seed)
            : Rival.of((int) level.getAsLong(), seed);
    Engine engine = engine(Engine.DEFAULT_HASH_MEGABYTES, drawRules(request, DrawRules.standard()));
    Turn turn = engine.search(game, Limits.rival(rival)).bestTurn().orElse(null);
    return Json.object(new Choice(game.position(), turn));
  }

  private static ObjectNode diagram(Request request) {
    Game game = game(request);
    Diagram diagram =
        request.flag("lastTurn") ? Diagram.afterLastTurn(game) : Diagram.of(game.position());
    String[] drawings =
        request.value("draw", String[].class, "an array of strings").orElse(new String[0]);
    checkSize(drawings.length, MAX_DRAWINGS, "drawings");
    for (String drawing : drawings) {
      diagram = diagram.draw(drawing);
    }
    Side side = request.value("side", Side.class, "black or white").orElse(Side.BLACK);
    return Json.object(Map.of("svg", diagram.from(side).toSvg()));
  }

  private Engine engine(int megabytes, DrawRules rules) {
    Engine engine =
        engines.computeIfAbsent(megabytes, size -> Engine.builder().hashMegabytes(size).build());
    engine.setDrawRules(rules);
    engine.newGame();
    return engine;
  }

  /** A depth alone could take for ever, so it gets the most nodes that a request may ask for. */
  private static Limits limits(Request request, long defaultNodes) {
    OptionalLong depth = request.number("depth", 1, MAX_DEPTH);
    OptionalLong millis = request.number("time", 0, MAX_MILLIS);
    long otherwise = depth.isPresent() || millis.isPresent() ? MAX_NODES : defaultNodes;
    Limits limits = Limits.nodes(request.number("nodes", 0, MAX_NODES).orElse(otherwise));
    if (depth.isPresent()) {
      limits = limits.withDepth((int) depth.getAsLong());
    }
    return millis.isPresent() ? limits.withTime(Duration.ofMillis(millis.getAsLong())) : limits;
  }

  private static Game game(Request request) {
    return checkLength(request.text("position").map(GameText::parse).orElseGet(Game::start));
  }

  private static DrawRules drawRules(Request request, DrawRules otherwise) {
    return request
        .value("drawRules", DrawRules.class, "like {\"repetitions\": 3, \"maxTurns\": 200}")
        .orElse(otherwise);
  }

  private static Game checkLength(Game game) {
    checkSize(game.length(), Json.MAX_TURNS, "turns");
    return game;
  }

  private static void checkSize(int size, int most, String things) {
    if (size > most) {
      throw new RequestException(
          ErrorCode.TOO_LARGE, "a request may have " + most + " " + things + ", not " + size);
    }
  }
}
