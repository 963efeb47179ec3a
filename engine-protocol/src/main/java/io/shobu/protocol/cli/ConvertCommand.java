package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.AbstractIterator;
import io.shobu.console.CommandLines;
import io.shobu.console.Subcommand;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameException;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu convert}: checks saved games and writes them in another format. */
@Command(name = "convert", description = "Check saved games and write them in another format.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ConvertCommand extends Subcommand {

  @Parameters(
      index = "0",
      paramLabel = "IN",
      description = "A file of games in any format, a folder of such files, or - for stdin.")
  private Path input;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description =
          "The .rssgf, .bssgf, .txt or .pgn file to create or replace, or - for PGN on stdout."
              + " Only PGN holds several games.")
  private Path output;

  @Option(names = "--game", paramLabel = "N", description = "Convert only this game, from 1.")
  private @Nullable Integer number;

  @Override
  public Integer call() throws IOException {
    boolean holdsMany =
        GameFiles.isStandardStream(output) || GameFormat.of(output) == GameFormat.PGN;
    try (GameFiles games = new GameFiles(input, output, commandLine())) {
      if (number == null && holdsMany) {
        checkInput(games.hasNext(), "%s holds no game", input);
        return writeAll(games);
      }
      SavedGame saved = games.pick(number);
      if (GameFiles.isStandardStream(output)) {
        write(List.of(saved).iterator());
      } else {
        SavedGames.write(saved, output);
      }
      say(describe(saved));
      return ExitCode.OK;
    }
  }

  private int writeAll(GameFiles games) throws IOException {
    GoodGames good =
        new GoodGames(games, !GameFiles.isStandardStream(output) && Files.exists(output));
    try {
      write(good);
    } catch (Refused e) {
      return ExitCode.USAGE;
    }
    say(
        good.bad > 0
            ? count(good.written, "game") + ", without " + count(good.bad, "bad one") + "."
            : good.written == 1 ? good.last : count(good.written, "game") + ".");
    return good.bad > 0 ? ExitCode.USAGE : ExitCode.OK;
  }

  private void write(Iterator<SavedGame> games) throws IOException {
    if (GameFiles.isStandardStream(output)) {
      SavedGames.writeAll(games, System.out);
    } else {
      SavedGames.writeAll(games, output);
    }
  }

  private void say(String written) {
    if (!GameFiles.isStandardStream(output)) {
      out().println("Wrote " + output + ": " + written);
      out().flush();
    }
  }

  private static String describe(SavedGame saved) {
    return count(saved.game().length(), "turn") + ". " + saved.result() + ".";
  }

  private static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Ends a write whose faults have all been reported, and leaves the output as it was. */
  private static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Names each bad game and goes on. The rest make a new file, but never replace an old one. */
  private final class GoodGames extends AbstractIterator<SavedGame> {
    private final GameFiles games;
    private final boolean replaces;
    private String last = "";
    private int written;
    private int bad;

    GoodGames(GameFiles games, boolean replaces) {
      this.games = games;
      this.replaces = replaces;
    }

    @Override
    protected @Nullable SavedGame computeNext() {
      try {
        while (games.hasNext()) {
          try {
            SavedGame saved = games.next();
            written++;
            last = describe(saved);
            return saved;
          } catch (SavedGameException e) {
            bad++;
            CommandLines.report(commandLine(), String.valueOf(e.getMessage()));
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (bad > 0 && written > 0 && replaces) {
        CommandLines.report(
            commandLine(), output + " is left as it was; a new file would get the good games");
      }
      if (bad > 0 && (written == 0 || replaces)) {
        throw new Refused();
      }
      return endOfData();
    }
  }
}
