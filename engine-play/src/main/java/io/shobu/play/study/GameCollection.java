package io.shobu.play.study;

import static io.shobu.BadInputException.checkInput;

import io.shobu.BadInputException;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameView;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameReader;
import io.shobu.record.SavedGames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that the player opened, which may hold any number of games. */
public final class GameCollection {
  /** More would make a list that nobody could pick from. */
  private static final int MAX_GAMES = 5000;

  private final byte[] bytes;
  private final String errorName;

  /** The file's games, in order. */
  public record Contents(List<Entry> games) {}

  /** A game, or else why it cannot be opened. */
  record Entry(@Nullable Heading heading, @Nullable String error) {}

  record Heading(GameView.Names names, @Nullable String event, int length, String result) {}

  public GameCollection(String name, byte[] bytes) {
    this.bytes = bytes.clone();
    this.errorName = "could not open " + name;
  }

  public Contents contents() {
    List<Entry> entries = new ArrayList<>();
    for (SavedGameReader games = reader(); games.hasNext(); ) {
      checkInput(
          entries.size() < MAX_GAMES,
          "%s: the page lists up to %s games; take one out with 'shobu convert --game'",
          errorName,
          MAX_GAMES);
      entries.add(next(games));
    }
    return new Contents(entries);
  }

  /** The game of a file that must hold just one. */
  public SavedGame only() {
    return SavedGames.read(bytes, errorName);
  }

  /** The game with this number, from 1. Bad games have numbers too. */
  public SavedGame game(int number) {
    SavedGameReader games = reader();
    for (int passed = 1; passed < number && games.hasNext(); passed++) {
      next(games);
    }
    checkInput(number >= 1 && games.hasNext(), "%s: it has no game %s", errorName, number);
    return games.next();
  }

  private SavedGameReader reader() {
    try {
      return SavedGames.readAll(new ByteArrayInputStream(bytes), errorName);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Entry next(SavedGameReader games) {
    try {
      SavedGame saved = games.next();
      int length = saved.game().length();
      GameSession.checkLength(length);
      String event = saved.eventName().orElse(null);
      return new Entry(
          new Heading(GameView.Names.of(saved), event, length, saved.result().toString()), null);
    } catch (BadInputException bad) {
      return new Entry(null, bad.getMessage());
    }
  }
}
