package io.shobu.protocol.line;

import io.shobu.BadInputException;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.TurnChooser;
import io.shobu.rules.Position;
import io.shobu.text.Text;
import java.io.IOException;

/** Speaks the line dialect: a player's number and a position in, a turn out. */
public final class LineSession {
  private LineSession() {}

  /** Whether a line is a player's number, with which each request begins. */
  public static boolean isPlayerNumber(String line) {
    String word = Text.trim(line);
    return word.equals("0") || word.equals("1");
  }

  /** Answers each position with one line, until the end of input or the client's leaving. */
  public static void run(LineReader in, LineWriter out, TurnChooser chooser) throws IOException {
    while (!out.isBroken()) {
      InputLine line = in.next();
      if (line == null) {
        return;
      }
      if (line.tooLong()) {
        out.send("error: the line is longer than 1 MiB");
      } else if (isRequest(line.text())) {
        out.send(respond(line, chooser));
      }
    }
  }

  /** The player's number adds nothing, since the position says who is to move. */
  private static boolean isRequest(String text) {
    return !Text.trim(text).isEmpty() && !isPlayerNumber(text);
  }

  /** The dialect has no errors, but a client that got no line at all would wait for ever. */
  private static String respond(InputLine line, TurnChooser chooser) {
    Position position;
    try {
      position = LineNotation.parsePosition(line.text());
    } catch (BadInputException e) {
      return "error: " + e.getMessage();
    }
    return position.outcome().isPresent()
        ? "none"
        : LineNotation.format(chooser.choose(position, line.readAt()));
  }
}
