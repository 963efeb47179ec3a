package io.shobu.bench.match.game;

import static io.shobu.bench.text.Numbers.format;

import com.google.common.base.Ascii;
import io.shobu.BadInputException;
import io.shobu.client.EngineAnalysis;
import io.shobu.client.EngineClient;
import io.shobu.client.EngineException;
import io.shobu.client.EngineLauncher;
import io.shobu.client.EngineOption;
import io.shobu.client.EngineSearch;
import io.shobu.client.Protocol;
import io.shobu.client.Transcript;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An engine in a child process. */
final class ProcessEngine implements RunningEngine {
  private final EngineClient client;
  private final EngineConfig engine;

  private Optional<Turn> expectedReply = Optional.empty();
  private @Nullable EngineSearch pondering;

  /** Starts the program and sets its options. */
  ProcessEngine(
      EngineConfig engine, GameSettings settings, Transcript log, Consumer<String> warnings)
      throws IOException, InterruptedException {
    this.engine = engine;
    EngineLauncher launcher =
        EngineClient.builder(engine.command())
            .protocol(engine.protocol())
            .transcript(log)
            .startTimeout(Duration.ofMillis(settings.startMillis()))
            .timeout(Clock.grace(engine));
    if (engine.directory() != null) {
      launcher.directory(Path.of(engine.directory()));
    }
    client = launcher.start();
    Consumer<String> named = warning -> warnings.accept(engine.name() + " " + warning);
    try {
      client.setOptions(options(settings, named)).stream()
          .filter(remark -> Ascii.toLowerCase(remark).startsWith("error"))
          .findFirst()
          .ifPresent(remark -> named.accept("said '" + remark + "' as it got ready"));
    } catch (BadInputException refused) {
      client.close();
      throw new IOException("it " + refused.getMessage(), refused);
    }
  }

  @Override
  public String idName() {
    return client.name().orElse("");
  }

  @Override
  public void newGame() throws ForfeitException, InterruptedException {
    try {
      client.newGame();
    } catch (EngineException e) {
      throw new ForfeitException(e, Duration.ZERO);
    }
  }

  @Override
  public Answer think(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException {
    Duration lost = Duration.ZERO;
    try {
      boolean hit = game.lastTurn().equals(expectedReply);
      EngineAnalysis found = endPondering(hit ? EngineSearch::ponderHit : EngineSearch::stop);
      if (found == null || !hit || found.bestTurn().isEmpty()) {
        // An engine that guessed wrong or broke off is asked again, and pays for both answers.
        lost = found == null ? Duration.ZERO : found.time();
        found = client.search(game, less(own, lost), opponent);
      }
      expectedReply = engine.ponders() ? found.ponderTurn() : Optional.empty();
      return new Answer(
          found.bestTurn().orElseThrow(),
          lost.plus(found.time()),
          found.score(),
          found.depth(),
          found.nodes());
    } catch (EngineException e) {
      throw new ForfeitException(e, lost.plus(e.elapsed()));
    }
  }

  @Override
  public void ponder(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException {
    try {
      if (expectedReply.isPresent()) {
        pondering =
            client.start(game.play(expectedReply.get()), own.withPonder(), opponent, update -> {});
      }
    } catch (EngineException e) {
      throw new ForfeitException(e, Duration.ZERO);
    }
  }

  @Override
  public boolean endGame() throws InterruptedException {
    try {
      EngineAnalysis unused = endPondering(EngineSearch::stop);
      // The line dialect cannot announce a new game, so its engines live for one.
      return engine.protocol() != Protocol.LINE;
    } catch (EngineException afterTheResult) {
      return false;
    }
  }

  @Override
  public void quit() {
    client.close();
  }

  @Override
  public void kill() {
    client.kill();
  }

  /** The answer to its pondering, if it has been pondering. */
  private @Nullable EngineAnalysis endPondering(Consumer<EngineSearch> signal)
      throws EngineException, InterruptedException {
    EngineSearch begun = pondering;
    if (begun == null) {
      return null;
    }
    pondering = null;
    signal.accept(begun);
    return begun.await();
  }

  private static Limits less(Limits limits, Duration lost) {
    return limits
        .clock()
        .map(left -> limits.withClock(left.minus(lost), limits.increment()))
        .or(() -> limits.time().map(time -> limits.withTime(time.minus(lost))))
        .orElse(limits);
  }

  private Map<String, String> options(GameSettings settings, Consumer<String> warnings) {
    Map<String, String> options = new LinkedHashMap<>();
    drawRule("Repetitions", settings.repetitions(), options, warnings);
    drawRule("MaxTurns", settings.maxTurns(), options, warnings);
    if (engine.ponders()) {
      options.put("Ponder", "true");
    }
    options.putAll(engine.options());
    options.keySet().stream()
        .filter(name -> client.option(name).isEmpty())
        .forEach(name -> warnings.accept("lists no option " + name));
    return options;
  }

  /**
   * Adds the nearest value that the engine declares, unless its own options overrule the match's.
   */
  private void drawRule(
      String name, int rule, Map<String, String> options, Consumer<String> warnings) {
    EngineOption option = client.option(name).orElse(null);
    if (option == null || engine.options().keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      return;
    }
    long min = option.min().orElse(0);
    long max = option.max().orElse(Integer.MAX_VALUE);
    // A rule of 0 never draws, so the nearest to it is the largest.
    long nearest = rule > max || (rule == 0 && min > 0) ? max : Math.max(rule, min);
    if (nearest != rule) {
      warnings.accept(
          format(
              "takes %s from %d to %d, so it is told %d and not %d",
              option.name(), min, max, nearest, rule));
    }
    options.put(name, Long.toString(nearest));
  }
}
