package io.shobu.bench.match.game;

import static io.shobu.bench.text.Numbers.format;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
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

  private ProcessEngine(EngineClient client, EngineConfig engine) {
    this.client = client;
    this.engine = engine;
  }

  /** Starts the program and sets its options. */
  static ProcessEngine start(
      EngineConfig engine, GameSettings settings, Transcript log, Consumer<String> warnings)
      throws IOException, InterruptedException {
    EngineLauncher launcher =
        EngineClient.builder(engine.command())
            .protocol(engine.protocol())
            .transcript(log)
            .startTimeout(Duration.ofMillis(settings.startMillis()))
            .timeout(Clock.grace(engine));
    if (engine.directory() != null) {
      launcher.directory(Path.of(engine.directory()));
    }
    EngineClient client = launcher.start();
    Consumer<String> named = warning -> warnings.accept(engine.name() + " " + warning);
    try {
      client.setOptions(options(client, engine, settings, named)).stream()
          .filter(remark -> Ascii.toLowerCase(remark).startsWith("error"))
          .findFirst()
          .ifPresent(remark -> named.accept("said '" + remark + "' as it got ready"));
      return new ProcessEngine(client, engine);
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
      EngineAnalysis found = null;
      if (pondering != null) {
        boolean hit = game.lastTurn().equals(expectedReply);
        EngineAnalysis pondered = endPondering(hit ? EngineSearch::ponderHit : EngineSearch::stop);
        if (hit && pondered.bestTurn().isPresent()) {
          found = pondered;
        } else {
          // It guessed wrong or broke off. It is asked again, and pays for both answers.
          lost = pondered.time();
        }
      }
      if (found == null) {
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
      if (pondering != null) {
        EngineAnalysis unused = endPondering(EngineSearch::stop);
      }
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

  private EngineAnalysis endPondering(Consumer<EngineSearch> signal)
      throws EngineException, InterruptedException {
    EngineSearch begun = requireNonNull(pondering);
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

  private static Map<String, String> options(
      EngineClient client, EngineConfig engine, GameSettings settings, Consumer<String> warnings) {
    Map<String, String> options = new LinkedHashMap<>();
    ImmutableMap.of("Repetitions", settings.repetitions(), "MaxTurns", settings.maxTurns())
        .forEach(
            (name, rule) ->
                client
                    .option(name)
                    // The engine's own options overrule the match's.
                    .filter(
                        option ->
                            engine.options().keySet().stream().noneMatch(name::equalsIgnoreCase))
                    .ifPresent(option -> options.put(name, drawRule(option, rule, warnings))));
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
   * The declared value that is nearest to the rule. A rule of 0 never draws, so it is the largest.
   */
  private static String drawRule(EngineOption option, int rule, Consumer<String> warnings) {
    long min = option.min().orElse(0);
    long max = option.max().orElse(Integer.MAX_VALUE);
    if (rule >= min && rule <= max) {
      return Integer.toString(rule);
    }
    long nearest = rule == 0 || rule > max ? max : min;
    warnings.accept(
        format(
            "takes %s from %d to %d, so it is told %d and not %d",
            option.name(), min, max, nearest, rule));
    return Long.toString(nearest);
  }
}
