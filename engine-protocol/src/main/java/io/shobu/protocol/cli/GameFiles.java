package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import io.shobu.BadInputException;
import io.shobu.console.CommandLines;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameException;
import io.shobu.record.SavedGameReader;
import io.shobu.record.SavedGames;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The games that an argument names: those of a file, of a folder's files, or for -, of stdin. */
final class GameFiles implements Closeable {
  private static final Pattern GAME_FILE = Pattern.compile("(?i).*\\.(rssgf|bssgf|txt|pgn|log)");

  /** A collection from elsewhere may earn the same notice in each of its games. */
  private static final int MAX_NOTICES = 100;

  private final Path argument;
  private final CommandLine command;
  private final Deque<Path> files = new ArrayDeque<>();
  private @Nullable SavedGameReader reader;
  private String name = "";
  private int notices;

  /** A folder's files are taken by name, but for {@code output}, which would double their games. */
  GameFiles(Path argument, Path output, CommandLine command) throws IOException {
    this.argument = argument;
    this.command = command;
    if (isStandardStream(argument) || !Files.isDirectory(argument)) {
      files.add(argument);
      return;
    }
    // A match keeps its games in a folder of their own, beside reports and logs.
    Path folder =
        Files.isDirectory(argument.resolve("games")) ? argument.resolve("games") : argument;
    try (Stream<Path> listed = Files.list(folder)) {
      for (Path file : listed.filter(each -> !isHidden(each)).sorted().toList()) {
        boolean isOutput =
            Files.exists(output) && Files.exists(file) && Files.isSameFile(file, output);
        if (Files.isRegularFile(file)
            && GAME_FILE.matcher(file.toString()).matches()
            && !isOutput) {
          files.add(file);
        } else {
          notice(
              file
                  + ": passed over, since it is "
                  + (isOutput ? "the output" : "not named as a game is"));
        }
      }
    }
  }

  static boolean isStandardStream(Path argument) {
    return argument.toString().equals("-");
  }

  /** Whether another game follows, good or bad. */
  boolean hasNext() throws IOException {
    while ((reader == null || !reader.hasNext()) && !files.isEmpty()) {
      close();
      Path file = files.remove();
      name = isStandardStream(file) ? "stdin" : file.toString();
      reader =
          isStandardStream(file) ? SavedGames.readAll(System.in, name) : SavedGames.readAll(file);
    }
    return reader != null && reader.hasNext();
  }

  /** The next game, whose notices go to stderr. It throws for a bad one. */
  SavedGame next() {
    SavedGame saved = requireNonNull(reader).next();
    saved.notices().forEach(notice -> notice(name + ": " + notice));
    return saved;
  }

  /** The game that {@code --game} numbers, or without that the only one. */
  SavedGame pick(@Nullable Integer number) throws IOException {
    int wanted = number == null ? 1 : number;
    checkInput(wanted >= 1, "--game counts from 1, so it cannot be %s", wanted);
    int passed = 0;
    for (; hasNext() && passed < wanted - 1; passed++) {
      try {
        requireNonNull(reader).next();
      } catch (SavedGameException ignored) {
        // Nobody asked for this one.
      }
    }
    checkInput(hasNext(), "%s holds %s game%s", argument, passed, passed == 1 ? "" : "s");
    SavedGame saved = next();
    if (number == null && hasNext()) {
      next(); // If the file is only cut short or damaged, that is the cause to name.
      throw new BadInputException(
          argument + " holds several games: pick one with --game N. Only PGN can hold them all");
    }
    return saved;
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }

  private void notice(String text) {
    if (++notices <= MAX_NOTICES + 1) {
      CommandLines.report(command, notices > MAX_NOTICES ? "more such notices are left out" : text);
    }
  }

  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }
}
