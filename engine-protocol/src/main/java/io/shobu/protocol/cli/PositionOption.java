package io.shobu.protocol.cli;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import picocli.CommandLine.Option;

/** The {@code --position} of the commands that default to the start. */
final class PositionOption {
  @Option(
      names = "--position",
      paramLabel = "POSITION",
      description =
          "SFEN or startpos, and then perhaps moves and turns, all in quotes. Default: the start.")
  private Game game = Game.start();

  Position get() {
    return game.position();
  }

  /** The position with the turns that led to it, which a search needs to see repetitions. */
  Game game() {
    return game;
  }
}
