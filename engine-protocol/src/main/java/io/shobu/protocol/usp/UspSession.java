package io.shobu.protocol.usp;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import io.shobu.BadInputException;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.TurnChooser;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Speaks USP 1.0: one response to each request, parsed strictly. */
public final class UspSession {
  private static final Logger LOG = LoggerFactory.getLogger(UspSession.class);

  private static final int MAX_REQUEST_BYTES = 4096;
  private static final CharMatcher PRINTABLE = CharMatcher.inRange(' ', '~');
  private static final Pattern TURN = Pattern.compile("[0-3]([a-d][1-4]){2}:[0-3]([a-d][1-4]){2}");

  private static final String SYNTAX_ERROR = "error syntax";
  private static final String BYE = "ok bye";

  private final TurnChooser chooser;
  private Position position = Position.start();
  private boolean negotiated;

  private UspSession(TurnChooser chooser) {
    this.chooser = chooser;
  }

  /** Answers requests until {@code quit}, the end of input, or the client's leaving. */
  public static void run(LineReader in, LineWriter out, TurnChooser chooser) throws IOException {
    UspSession session = new UspSession(chooser);
    // A last line with no line feed must not be executed.
    for (InputLine line = in.next(); line != null && in.finishLine(); line = in.next()) {
      String response = session.respond(line);
      out.send(response);
      if (response.equals(BYE) || out.isBroken()) {
        return;
      }
    }
  }

  /** The order of these checks is the spec's order of precedence among errors. */
  private String respond(InputLine line) {
    String request = line.text();
    if (!isWellFramed(request)) {
      return SYNTAX_ERROR;
    }
    if (request.equals("quit")) {
      return BYE;
    }
    int space = request.indexOf(' ');
    String command = space < 0 ? request : request.substring(0, space);
    String payload = space < 0 ? "" : request.substring(space + 1);
    if (command.equals("hello")) {
      return hello(payload);
    }
    if (!negotiated) {
      return "error handshake";
    }
    return switch (command) {
      case "position" -> setPosition(payload);
      case "play" -> play(payload);
      default -> payload.isEmpty() ? respondToWord(command, line.readAt()) : SYNTAX_ERROR;
    };
  }

  private static boolean isWellFramed(String request) {
    return !request.isEmpty()
        && request.length() <= MAX_REQUEST_BYTES
        && PRINTABLE.matchesAllOf(request)
        && !request.startsWith(" ")
        && !request.endsWith(" ")
        && !request.contains("  ");
  }

  private String respondToWord(String command, long readAt) {
    return switch (command) {
      case "ready" -> {
        chooser.prepare();
        yield "ok ready";
      }
      case "new" -> {
        position = Position.start();
        chooser.newGame();
        yield "ok new";
      }
      case "state" -> "state " + position;
      case "legal" ->
          legalTurns().stream().map(turn -> " " + turn).collect(joining("", "legal", ""));
      case "result" -> "result " + result();
      case "go" ->
          "bestmove " + (legalTurns().isEmpty() ? "none" : chooser.choose(position, readAt));
      default -> SYNTAX_ERROR;
    };
  }

  private String hello(String version) {
    if (!version.equals("1")) {
      return "error version";
    }
    negotiated = true;
    return "ok usp 1";
  }

  private String setPosition(String text) {
    try {
      Position parsed = Position.parse(text);
      // The library forgives sloppy SFEN, whereas USP accepts only what it would write itself.
      if (text.equals("startpos") || text.equals(parsed.toString())) {
        position = parsed;
        return "ok position";
      }
      return refuse("sfen", "the canonical form is " + parsed);
    } catch (BadInputException e) {
      return refuse("sfen", String.valueOf(e.getMessage()));
    }
  }

  private String play(String text) {
    if (!TURN.matcher(text).matches()) {
      return SYNTAX_ERROR;
    }
    try {
      position = position.play(Turn.parse(text));
      return "ok play";
    } catch (IllegalTurnException e) {
      return refuse("illegal", String.valueOf(e.getMessage()));
    }
  }

  /** USP allows no turn once the counter is full, although nobody has lost. */
  private List<Turn> legalTurns() {
    return position.turnsPlayed() == Integer.MAX_VALUE ? List.of() : position.legalTurns();
  }

  private String result() {
    return position
        .outcome()
        .flatMap(Outcome::winner)
        .map(winner -> winner == Side.BLACK ? "b" : "w")
        .orElse("ongoing");
  }

  /** USP's errors have no room for a cause, so that goes to the log. */
  private static String refuse(String code, String cause) {
    LOG.info("Refused: {}", cause);
    return "error " + code;
  }
}
