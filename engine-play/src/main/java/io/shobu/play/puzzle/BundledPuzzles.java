package io.shobu.play.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import io.shobu.puzzle.Puzzle;
import io.shobu.puzzle.PuzzleFile;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The puzzles that come with the page. */
public final class BundledPuzzles {
  private BundledPuzzles() {}

  /** All of them, easiest first. */
  public static ImmutableList<Puzzle> read() {
    try {
      return PuzzleFile.parse(
          Resources.toString(Resources.getResource(BundledPuzzles.class, "puzzles.txt"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
