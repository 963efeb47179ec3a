package io.shobu.bot;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import io.shobu.protocol.detect.ProtocolDetector;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.FixedTimeChooser;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Makes a bot into a whole engine on stdin and stdout.
 *
 * <pre>{@code
 * Bots.serve("first", (played, limits) -> played.position().legalTurns().get(0));
 * }</pre>
 *
 * <p>The client's first line picks UGI, USP or the line dialect. The bot's thread is interrupted
 * when the client says {@code stop} and when {@link io.shobu.search.Limits#timeBudget} has passed.
 * If the bot throws, gives an illegal turn, or is still thinking a second after {@code stop}, the
 * cause goes to stderr and to a UGI client, and some legal turn is played.
 */
public final class Bots {
  private Bots() {}

  /**
   * Serves until the client quits or leaves. Meanwhile {@code System.out} goes to stderr, so that
   * the bot's printing cannot disturb the protocol. A process can serve one bot at a time.
   *
   * @param name what the engine calls itself
   * @throws UncheckedIOException if stdin cannot be read
   */
  public static void serve(String name, Bot bot) {
    requireNonNull(bot);
    serve(name, (played, limits, listener) -> bot.choose(played, limits));
  }

  /** Like {@link #serve(String, Bot)}, for a bot that reports its progress. */
  public static void serve(String name, ReportingBot bot) {
    PrintStream stdout = System.out;
    System.setOut(System.err);
    try {
      LineWriter out = new LineWriter(new FileOutputStream(FileDescriptor.out));
      serve(new LineReader(System.in), out, name, bot, System.err::println);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      System.setOut(stdout);
    }
  }

  static void serve(
      LineReader in, LineWriter out, String name, ReportingBot bot, Consumer<String> faults)
      throws IOException {
    checkInput(
        !name.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(name),
        "a bot's name must be one line of text");
    try (Backend backend = new BotBackend(requireNonNull(bot), faults)) {
      ProtocolDetector.serve(
          in, out, backend, name, Duration.ofMillis(FixedTimeChooser.DEFAULT_MILLIS));
    }
  }
}
