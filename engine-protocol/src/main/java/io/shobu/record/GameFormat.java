package io.shobu.record;

import com.google.common.base.Ascii;
import java.nio.file.Path;

/** A format that games are written in. Each holds everything in a {@link SavedGame}. */
public enum GameFormat {
  /** SSGF as JSON. */
  RSSGF(".rssgf"),
  /** SSGF in binary. */
  BSSGF(".bssgf"),
  /** Turns as plain text, with everything else in comments. */
  TEXT(".txt"),
  /** Text with tags, variations and glyphs. It alone holds any number of games. */
  PGN(".pgn");

  private final String extension;

  GameFormat(String extension) {
    this.extension = extension;
  }

  /**
   * {@return the format that a file's name asks for, in either letter case}
   *
   * @throws SavedGameException if the name has no known extension
   */
  public static GameFormat of(Path file) {
    String name = Ascii.toLowerCase(file.toString());
    for (GameFormat format : values()) {
      if (name.endsWith(format.extension)) {
        return format;
      }
    }
    throw new SavedGameException(
        file + ": the name must end in .rssgf, .bssgf, .txt or .pgn, to say which format to write");
  }

  /** {@return the end of a file's name, with its dot} */
  public String extension() {
    return extension;
  }
}
