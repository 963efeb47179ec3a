package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import io.shobu.protocol.json.Json;
import io.shobu.rules.Side;
import io.shobu.search.Rival;
import org.jspecify.annotations.Nullable;

/**
 * Who plays a game: a person and a rival with a level or a rating, or with neither, two people.
 *
 * @param level the rival's, or 0
 * @param elo the rival's rating, if it has one
 * @param side the person's, or with two people the side that is nearest
 */
public record Players(int level, @Nullable Integer elo, Side side) {
  /** The version of the stored formats that brought ratings. */
  static final int RATED_VERSION = 2;

  static final Players TWO_PEOPLE = new Players(0, null, Side.BLACK);

  public Players {
    Json.inRange("level", level, 0, Integer.MAX_VALUE);
    if (elo != null) {
      Json.inRange("elo", elo, 0, Rival.MAX_ELO);
      checkInput(level == 0, "a rival has either a 'level' or an 'elo', not both");
    }
  }

  /** A person who plays Black against a level. */
  public static Players againstLevel(int level) {
    return new Players(level, null, Side.BLACK);
  }

  boolean hasRival() {
    return level > 0 || elo != null;
  }

  Rival rival(long seed) {
    return elo == null ? Rival.of(level, seed) : Rival.ofElo(elo, seed);
  }

  /** The page reads this back from a file, to offer the same rival. */
  String rivalName() {
    return elo == null ? "Level " + level : "Rating " + elo;
  }

  /** Two people are the same whichever side is nearest. */
  boolean areSameAs(Players other) {
    return equals(other) || !(hasRival() || other.hasRival());
  }

  /** The earliest version of the stored formats that can hold these players. */
  int version() {
    return elo == null ? 1 : RATED_VERSION;
  }
}
