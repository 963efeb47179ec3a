package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;

/** A folder of games, each in a file that is named by its number. */
record GameFolder(Path folder) {
  Path file(int index) {
    return folder.resolve(format("%06d.rssgf", index + 1));
  }

  boolean isEmpty() throws IOException {
    if (!Files.isDirectory(folder)) {
      return true;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.rssgf")) {
      return !files.iterator().hasNext();
    }
  }

  /** The indexes of the games, of which the match has so many. */
  BitSet list(int games) throws IOException {
    BitSet saved = new BitSet();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[0-9]*.rssgf")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.matches("[0-9]{6,8}\\.rssgf")) {
          int number = Integer.parseInt(name.substring(0, name.indexOf('.')));
          checkInput(number >= 1 && number <= games, "%s is not a game of this match", file);
          saved.set(number - 1);
        }
      }
    }
    return saved;
  }
}
