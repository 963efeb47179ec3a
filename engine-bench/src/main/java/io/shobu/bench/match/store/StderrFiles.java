package io.shobu.bench.match.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What each engine has written to stderr, game by game, in a file of its own. Half of a file's room
 * is for forfeits alone, so that an engine's chatter does not push out the reason for one.
 */
final class StderrFiles {
  private static final long ROOM_FOR_ANY_GAME = 1 << 20;
  private static final long ROOM = 2 * ROOM_FOR_ANY_GAME;

  private StderrFiles() {}

  /** Adds a game's stderr to its engines' files, in a match's folder. */
  static void add(Path folder, PlayedGame game, List<EngineConfig> engines) throws IOException {
    for (Side side : game.stderr().keySet()) {
      Path file = folder.resolve(engines.get(game.pairing().engine(side)).stderrFile());
      String heading = "== game " + game.pairing().number() + ", as " + side + ": " + game.detail();
      append(file, heading + "\n" + game.stderr().get(side), game.isForfeitBy(side));
    }
  }

  static void append(Path file, String text, boolean forfeit) throws IOException {
    long size = Files.exists(file) ? Files.size(file) : 0;
    if (size >= ROOM_FOR_ANY_GAME && !forfeit) {
      return;
    }
    byte[] bytes = text.getBytes(UTF_8);
    Files.createDirectories(file.getParent());
    if (size + bytes.length > ROOM) {
      Files.move(file, file.resolveSibling(file.getFileName() + ".old"), REPLACE_EXISTING);
    }
    Files.write(file, bytes, CREATE, APPEND);
    if (size < ROOM_FOR_ANY_GAME && size + bytes.length >= ROOM_FOR_ANY_GAME) {
      Files.writeString(
          file, "== from here on, only the games that it forfeits are kept\n", APPEND);
    }
  }
}
