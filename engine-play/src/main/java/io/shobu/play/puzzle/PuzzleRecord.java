package io.shobu.play.puzzle;

import com.google.common.collect.ImmutableSet;
import io.shobu.play.game.JsonFile;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The player's progress in the puzzles, saved before anyone sees a change. Puzzles are known by
 * their SFEN, so the record outlasts a change to the collection. Thread-safe.
 */
public final class PuzzleRecord {
  private static final int VERSION = 1;

  private final JsonFile file;
  private Content progress;

  /**
   * The content of the file, and what the page is told.
   *
   * @param current the puzzle that was opened last, or empty
   * @param shown those for which a hint was shown, until they have been played to the end
   */
  public record Content(int version, String current, List<String> solved, List<String> shown) {}

  /** Loads the record from the data folder. {@code report} is told if it was damaged. */
  public PuzzleRecord(Path folder, Consumer<String> report) throws IOException {
    file = new JsonFile(folder.resolve("puzzles.json"), VERSION, "the puzzle record");
    progress =
        file.load(Content.class, read -> read, report)
            .orElse(new Content(VERSION, "", List.of(), List.of()));
  }

  public synchronized Content progress() {
    return progress;
  }

  public synchronized Content opened(Position puzzle) throws IOException {
    return save(puzzle.toString(), progress.solved(), progress.shown());
  }

  public synchronized Content shown(Position puzzle) throws IOException {
    return save(
        progress.current(), progress.solved(), union(progress.shown(), List.of(puzzle.toString())));
  }

  /** A win after a hint does not count as solved, but the next attempt can. */
  public synchronized Content won(Position puzzle) throws IOException {
    List<String> shown = new ArrayList<>(progress.shown());
    boolean helped = shown.remove(puzzle.toString());
    return save(
        progress.current(),
        union(progress.solved(), helped ? List.of() : List.of(puzzle.toString())),
        shown);
  }

  /** Takes in the record that the first release kept in the browser. */
  public synchronized Content merge(String current, List<String> solved) throws IOException {
    return save(
        current.isEmpty() ? progress.current() : current,
        union(progress.solved(), solved),
        progress.shown());
  }

  private Content save(String current, List<String> solved, List<String> shown) throws IOException {
    Content next = new Content(VERSION, current, solved, shown);
    if (!next.equals(progress)) {
      file.save(next);
      progress = next;
    }
    return next;
  }

  private static List<String> union(List<String> first, List<String> second) {
    return ImmutableSet.<String>builder().addAll(first).addAll(second).build().asList();
  }
}
