package io.shobu.client;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableList;
import io.shobu.client.EngineException.Reason;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries an engine with what a match would ask of it, and says what is wrong with it. */
public final class EngineCheck {
  private static final Duration TURN_TIME = Duration.ofMillis(200);
  private static final Duration LOW_CLOCK = Duration.ofMillis(500);
  private static final Duration HIGH_CLOCK = Duration.ofSeconds(100);

  /** What a match allows by default. */
  private static final Duration MARGIN = Duration.ofMillis(100);

  private static final int GAME_TURNS = 40;
  private static final int SHOWN_LINES = 12;
  private static final int SHOWN_CHARACTERS = 300;

  private static final Game AFTER_ONE_TURN = Game.parse("startpos moves 0a1a2:1b1b2");

  /** Every legal turn here shoves a stone, so an engine that knows only free slides has none. */
  static final Position ONLY_SHOVES =
      Position.parse("1W2/3B/1W1W/4|W1W1/4/W1W1/B3|W3/3B/W3/4|W2W/B3/2W1/3W b 132");

  private final Protocol protocol;
  private final Consumer<Finding> findings;
  private final Queue<String> lastLines = EvictingQueue.create(SHOWN_LINES);
  private final EngineLauncher launcher;
  private @Nullable EngineClient client;
  private Position asked = Position.start();
  private boolean passed = true;

  @FunctionalInterface
  private interface Step {
    /** Returns a remark, which may be empty. */
    String run() throws EngineException, Fault, InterruptedException;
  }

  /** A fault after which the engine can go on. */
  private static final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    Fault(String message) {
      super(message);
    }
  }

  private EngineCheck(EngineLauncher launcher, Consumer<Finding> findings) {
    this.launcher = launcher;
    this.findings = findings;
    protocol = launcher.protocol();
  }

  /**
   * Takes the engine through a few turns and a short game, which takes a few seconds. It ends early
   * if the engine crashes, hangs or gives an illegal turn. No process is left.
   *
   * @param launcher how to start the engine; its transcript is not used
   * @param findings hears of each step as it ends
   * @return whether every step passed
   */
  public static boolean run(EngineLauncher launcher, Consumer<Finding> findings)
      throws InterruptedException {
    EngineCheck check = new EngineCheck(launcher, findings);
    try {
      check.runSteps();
    } catch (EngineException reported) {
      return false;
    } finally {
      if (check.client != null) {
        check.client.kill();
      }
    }
    return check.passed;
  }

  private void runSteps() throws EngineException, InterruptedException {
    Limits time = Limits.time(TURN_TIME);
    step("starts", () -> client().name().orElse(""));
    step("plays as Black", () -> firstTurn(Game.start(), time));
    step("plays as White", () -> firstTurn(AFTER_ONE_TURN, time));
    step("starts from an opening", () -> firstTurn(Game.from(AFTER_ONE_TURN.position()), time));
    step("finds a turn where all of them shove", () -> firstTurn(Game.from(ONLY_SHOVES), time));
    step("plays a game", () -> playGame(time));
    if (protocol == Protocol.UGI) {
      step("keeps to movetime", () -> inTime(Game.start(), time, TURN_TIME));
      Limits clock = Limits.clock(LOW_CLOCK, Duration.ZERO);
      step("keeps to Black's clock, p1time", () -> inTime(Game.start(), clock, LOW_CLOCK));
      step("keeps to White's clock, p2time", () -> inTime(AFTER_ONE_TURN, clock, LOW_CLOCK));
      step("answers at a limit of nodes", () -> firstTurn(Game.start(), Limits.nodes(100)));
      step("answers at a limit of depth", () -> firstTurn(Game.start(), Limits.depth(1)));
    }
    step("exits", this::quit);
  }

  private void step(String name, Step step) throws EngineException, InterruptedException {
    try {
      findings.accept(new Finding(name, true, step.run(), List.of()));
    } catch (Fault e) {
      fail(name, String.valueOf(e.getMessage()));
    } catch (EngineException e) {
      if (client != null) {
        client.close();
      }
      fail(name, explain(e));
      throw e;
    }
  }

  private EngineClient client() throws EngineException, InterruptedException {
    if (client == null) {
      client = launcher.start(this::hear);
    }
    return client;
  }

  private EngineAnalysis ask(Game game, Limits limits)
      throws EngineException, InterruptedException {
    asked = game.position();
    return client().search(game, limits, Limits.clock(HIGH_CLOCK, Duration.ZERO));
  }

  private String firstTurn(Game game, Limits limits) throws EngineException, InterruptedException {
    newGame();
    return ask(game, limits).bestTurn().orElseThrow().toString();
  }

  /** As in a match, an engine that cannot be told of a new game is started again. */
  private void newGame() throws EngineException, InterruptedException {
    if (protocol == Protocol.LINE && client != null) {
      client.close();
      client = null;
    }
    client().newGame();
  }

  private String playGame(Limits limits) throws EngineException, InterruptedException {
    newGame();
    Random random = new Random(1);
    Game game = Game.start();
    long longest = 0;
    while (game.position().outcome().isEmpty() && game.length() < GAME_TURNS) {
      if (game.position().sideToMove() == Side.WHITE) {
        EngineAnalysis answer = ask(game, limits);
        longest = Math.max(longest, answer.time().toMillis());
        game = game.play(answer.bestTurn().orElseThrow());
      } else {
        List<Turn> turns = game.position().legalTurns();
        game = game.play(turns.get(random.nextInt(turns.size())));
      }
    }
    return game.length() + " turns against a random player; its longest took " + longest + " ms";
  }

  private String inTime(Game game, Limits limits, Duration allowed)
      throws EngineException, Fault, InterruptedException {
    newGame();
    Duration time = ask(game, limits).time();
    String took = "took " + time.toMillis() + " ms of " + allowed.toMillis();
    if (time.compareTo(allowed.plus(MARGIN)) > 0) {
      throw new Fault("it " + took + ", so it would lose on time.");
    }
    return took;
  }

  private String quit() throws EngineException, Fault, InterruptedException {
    if (!client().quit()) {
      throw new Fault("it had to be killed. Exit when stdin ends.");
    }
    return "";
  }

  private String explain(EngineException failure) {
    String advice =
        switch (failure.reason()) {
          case HANG -> " Answer the last request below, and flush stdout after each line.";
          case ILLEGAL_TURN ->
              " The position was "
                  + asked
                  + (protocol == Protocol.UGI ? "." : ". Print anything but answers to stderr.");
          case FLOOD, PROTOCOL_ERROR -> " Print anything but answers to stderr.";
          case CANNOT_START, CRASH -> "";
        };
    String message = failure.getMessage();
    return (failure.reason() == Reason.CANNOT_START ? "" : "it ")
        + message
        + (message.endsWith("?") ? "" : ".")
        + advice;
  }

  private void fail(String step, String detail) {
    passed = false;
    findings.accept(new Finding(step, false, detail, heard()));
  }

  private synchronized void hear(Transcript.Pipe pipe, String line) {
    lastLines.add(pipe.mark() + " " + Text.printable(line, SHOWN_CHARACTERS));
  }

  private synchronized ImmutableList<String> heard() {
    return ImmutableList.copyOf(lastLines);
  }
}
