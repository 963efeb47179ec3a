package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.shobu.BadInputException;
import io.shobu.json.NotABean;
import io.shobu.record.ssgf.Bssgf;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.JsonOutput;
import io.shobu.record.ssgf.PackedTurns;
import io.shobu.record.ssgf.Schema;
import io.shobu.record.text.Tag;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal game, its result, and whatever else its file says about it. It is immutable and
 * thread-safe, and keeps the SSGF fields that it has no method for.
 *
 * <pre>{@code
 * SavedGame saved =
 *     SavedGame.builder(game)
 *         .playerName(Side.BLACK, "Shobu Engine")
 *         .result(GameResult.win(Side.BLACK, Reason.TIMEOUT))
 *         .build();
 * SavedGames.write(saved, Path.of("game.rssgf"));
 * }</pre>
 */
@NotABean
public final class SavedGame {
  /**
   * A remark on the position after a turn.
   *
   * @param turn the turn's index, from 0
   * @param text the remark
   */
  public record Comment(int turn, String text) {}

  private final Game game;
  private final GameResult result;
  private final ObjectNode details;
  private final ImmutableList<String> notices;

  /** Checks SSGF's descriptive fields against the game, and takes them as its own. */
  SavedGame(Game game, ObjectNode details, ImmutableList<String> notices) {
    if (game.length() > FileLimits.TURNS) {
      throw FileLimits.tooManyTurns();
    }
    Schema.checkAndTidy(details);
    this.game = game;
    this.details = details;
    this.notices = notices;
    JsonNode declared = details.path("result");
    this.result =
        GameResult.parse(declared.path("outcome").asText(), declared.path("reason").asText());
    result.checkAgainst(game.position());
    for (JsonNode comment : details.path("comments")) {
      if (comment.path("turn").intValue() >= game.length()) {
        throw new SavedGameException(
            "a comment is on turn index %s, but the game has %s turns, indexed from 0"
                .formatted(comment.path("turn").intValue(), game.length()));
      }
    }
    Annotations.checkAndTidy(game, result, details);
    if (Bssgf.metadata(details, game.firstPosition()).length > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
  }

  /**
   * {@return a game with nothing else said of it} Its result is the win on the boards, or else
   * unfinished: declare a draw or a resignation through {@link #builder}.
   *
   * @throws SavedGameException if it has more than 1,000,000 turns
   */
  public static SavedGame of(Game game) {
    return builder(game).build();
  }

  /** {@return a builder whose result is the win on the boards, or else unfinished} */
  public static Builder builder(Game game) {
    return new Builder(game, JsonNodeFactory.instance.objectNode())
        .result(GameResult.shownBy(game.position()));
  }

  /** {@return a builder that starts with everything in this saved game} */
  public Builder toBuilder() {
    return new Builder(game, details.deepCopy());
  }

  /** {@return the first position and the turns} */
  public Game game() {
    return game;
  }

  /** {@return the declared result, which agrees with the last position} */
  public GameResult result() {
    return result;
  }

  /** {@return a player's name, if the file gives it} */
  public Optional<String> playerName(Side side) {
    return text(details.path("players").path(key(side)).path("name"));
  }

  /** {@return whether the file says that a player is a program} */
  public boolean playerIsBot(Side side) {
    return details.path("players").path(key(side)).path("kind").asText().equals("bot");
  }

  /** {@return the tournament's name, if the file gives it} */
  public Optional<String> eventName() {
    return text(details.path("event").path("name"));
  }

  /** {@return the tournament's round, if the file gives it} */
  public Optional<String> round() {
    return text(details.path("event").path("round"));
  }

  /** {@return when the game was played, if the file says} */
  public Optional<Instant> timestamp() {
    return text(details.path("timestamp")).map(Schema::instant);
  }

  /** {@return the game's identifier, if it has one} */
  public Optional<String> id() {
    return text(details.path("game_id"));
  }

  /** {@return the remark on the whole game, if there is one} */
  public Optional<String> comment() {
    return text(details.path("comment"));
  }

  /** {@return the remarks on turns, in the file's order} */
  public ImmutableList<Comment> comments() {
    ImmutableList.Builder<Comment> comments = ImmutableList.builder();
    for (JsonNode comment : details.path("comments")) {
      comments.add(new Comment(comment.path("turn").intValue(), comment.path("text").asText()));
    }
    return comments.build();
  }

  /**
   * {@return the game's first position, as the root of its turns, variations, glyphs and remarks}
   * It is a new copy each time. To keep changes, give it to {@link Builder#tree}.
   */
  public GameNode tree() {
    return Annotations.readTree(game, details);
  }

  /**
   * {@return the tags by name, as PGN has them} The players, the event, its site and round and the
   * game's identifier are among them.
   */
  public ImmutableMap<String, String> tags() {
    return PgnTags.all(details);
  }

  /** {@return a copy of the extension with this name, if there is one} */
  public Optional<JsonNode> extension(String name) {
    return Optional.ofNullable(details.path("extensions").get(name)).map(JsonNode::deepCopy);
  }

  /**
   * {@return what reading a text file had to assume, such as which lines are its title} Show these
   * to whoever chose the file. They are not written, and do not count in {@link #equals}.
   */
  public ImmutableList<String> notices() {
    return notices;
  }

  /** Saved games are equal when their files would be. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SavedGame saved
        && game.firstPosition().equals(saved.game.firstPosition())
        && Arrays.equals(PackedTurns.of(game), PackedTurns.of(saved.game))
        && Arrays.equals(detailBytes(), saved.detailBytes());
  }

  @Override
  public int hashCode() {
    return 31 * game.hashCode() + result.hashCode();
  }

  @Override
  public String toString() {
    return game + " " + JsonOutput.compact(details);
  }

  /** For the writers, which must not change it. */
  ObjectNode details() {
    return details;
  }

  static void putResult(ObjectNode details, GameResult result) {
    details.set("result", JsonForms.write(result));
  }

  private byte[] detailBytes() {
    return JsonOutput.compact(details).getBytes(UTF_8);
  }

  private static Optional<String> text(JsonNode value) {
    return Optional.ofNullable(value.textValue());
  }

  private static String key(Side side) {
    return Ascii.toLowerCase(side.name());
  }

  /** Gathers what is known about a game. It is not thread-safe. */
  public static final class Builder {
    private final ObjectNode details;
    private Game game;

    private Builder(Game game, ObjectNode details) {
      this.game = game;
      this.details = details;
    }

    /**
     * Replaces the game, as when a loaded one is played on. If it differs, the result is that of
     * its last position again, and only the turns that both games share keep their comments, glyphs
     * and variations.
     */
    public Builder game(Game next) {
      char[] before = PackedTurns.of(game);
      int shared =
          next.firstPosition().equals(game.firstPosition())
              ? Arrays.mismatch(before, PackedTurns.of(next))
              : 0;
      game = next;
      if (shared < 0) {
        return this;
      }
      Annotations.removeFrom(shared, details);
      return result(GameResult.shownBy(next.position()));
    }

    /**
     * Replaces the game with the main line of a tree, and all remarks, glyphs and variations with
     * the tree's. If the main line differs, the result is that of its last position again.
     *
     * @param node any node of the tree
     * @throws SavedGameException if variations are nested more than 25 deep
     */
    public Builder tree(GameNode node) {
      GameNode root = node.root();
      game(root.end().game());
      details.remove("comment");
      Annotations.removeFrom(0, details);
      Annotations.addTree(root, details);
      return this;
    }

    /**
     * Sets a tag, such as {@code Date} or {@code Opening}.
     *
     * @throws SavedGameException unless the name is of ASCII letters, digits and {@code _}; or if
     *     the game itself decides the tag, as it does {@code FEN} and {@code Result}
     */
    public Builder tag(String name, String value) {
      PgnTags.put(new Tag(name, value), details);
      return this;
    }

    /** Removes a tag, if there is one of this name. */
    public Builder removeTag(String name) {
      PgnTags.remove(name, details);
      return this;
    }

    /** Declares the result. A game won on the boards can have no result but that win. */
    public Builder result(GameResult result) {
      putResult(details, result);
      return this;
    }

    /** Names a player. */
    public Builder playerName(Side side, String name) {
      player(side).put("name", name);
      return this;
    }

    /** Says whether a player is a program or a person. */
    public Builder playerIsBot(Side side, boolean bot) {
      player(side).put("kind", bot ? "bot" : "human");
      return this;
    }

    /** Names the tournament and the round. */
    public Builder event(String name, String round) {
      details.withObjectProperty("event").put("name", name).put("round", round);
      return this;
    }

    /** Gives the game an identifier. */
    public Builder id(String id) {
      details.put("game_id", id);
      return this;
    }

    /** Says when the game was played. */
    public Builder timestamp(Instant time) {
      details.put("timestamp", time.toString());
      return this;
    }

    /** Sets the remark on the whole game. */
    public Builder comment(String text) {
      details.put("comment", text);
      return this;
    }

    /** Adds a remark on the position after a turn, whose index counts from 0. */
    public Builder addComment(int turn, String text) {
      details.withArrayProperty("comments").addObject().put("turn", turn).put("text", text);
      return this;
    }

    /** Stores JSON under a name, for what SSGF has no field for, such as scores and clocks. */
    public Builder extension(String name, JsonNode value) {
      details.withObjectProperty("extensions").set(name, value);
      return this;
    }

    /**
     * {@return the saved game}
     *
     * @throws SavedGameException if the result or a comment does not fit the game, or the game is
     *     past a limit
     */
    public SavedGame build() {
      try {
        SavedGame saved = new SavedGame(game, details.deepCopy(), ImmutableList.of());
        Bssgf.checkReadable(saved.details);
        return saved;
      } catch (BadInputException e) {
        throw new SavedGameException(e.getMessage());
      }
    }

    private ObjectNode player(Side side) {
      return details.withObjectProperty("players").withObjectProperty(key(side));
    }
  }
}
