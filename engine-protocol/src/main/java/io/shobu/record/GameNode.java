package io.shobu.record;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.json.NotABean;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place in a game's tree: the first position, or the position after a turn. A node's first child
 * goes on with its line, and the others begin variations. It is mutable and not thread-safe.
 *
 * <pre>{@code
 * GameNode root = saved.tree();
 * GameNode second = root.mainLine().get(1).addGlyph(2);
 * second.parent().orElseThrow().add(Turn.parse("2a4a3:3a4a3")).addComment("calmer");
 * SavedGame annotated = saved.toBuilder().tree(root).build();
 * }</pre>
 */
@NotABean
public final class GameNode {
  static final int MAX_GLYPH = 255;

  private final Game game;

  // Links, and lists made on demand, keep a game of a million turns small.
  private @Nullable GameNode parent;
  private @Nullable GameNode firstChild;
  private @Nullable GameNode lastChild;
  private @Nullable GameNode nextSibling;
  private @Nullable Notes notes;

  private record Notes(List<String> comments, List<Integer> glyphs) {}

  private GameNode(Game game) {
    this.game = game;
  }

  /** {@return the root of a new tree, whose main line is this game} */
  public static GameNode of(Game game) {
    GameNode node = new GameNode(game);
    while (node.game.length() > 0) {
      GameNode before = new GameNode(node.game.undo().orElseThrow());
      before.append(node);
      node = before;
    }
    return node;
  }

  /** {@return the game from the first position to here} */
  public Game game() {
    return game;
  }

  /** {@return the turn that led here, or empty at the root} */
  public Optional<Turn> turn() {
    return game.lastTurn();
  }

  /** {@return the node before this turn, or empty at the root and once it is removed} */
  public Optional<GameNode> parent() {
    return Optional.ofNullable(parent);
  }

  /** {@return the node of the first position} */
  public GameNode root() {
    GameNode node = this;
    while (node.parent != null) {
      node = node.parent;
    }
    return node;
  }

  /** {@return the next turn of this line, or empty at its end} */
  public Optional<GameNode> next() {
    return Optional.ofNullable(firstChild);
  }

  /** {@return the next turn of this line, and then the first turn of each variation on that} */
  public ImmutableList<GameNode> children() {
    ImmutableList.Builder<GameNode> children = ImmutableList.builder();
    for (GameNode child = firstChild; child != null; child = child.nextSibling) {
      children.add(child);
    }
    return children.build();
  }

  /** {@return the turns that follow on this line} From the root, they are the game's. */
  public ImmutableList<GameNode> mainLine() {
    ImmutableList.Builder<GameNode> line = ImmutableList.builder();
    for (GameNode node = firstChild; node != null; node = node.firstChild) {
      line.add(node);
    }
    return line.build();
  }

  /** {@return the last node of this line} */
  public GameNode end() {
    GameNode node = this;
    while (node.firstChild != null) {
      node = node.firstChild;
    }
    return node;
  }

  /**
   * Adds a turn after this node: at the end of a line it goes on with it, and elsewhere it begins a
   * new last variation.
   *
   * @return the new node
   * @throws io.shobu.rules.IllegalTurnException with the reason, if the turn is illegal
   */
  public GameNode add(Turn turn) {
    return addPlayed(game.play(turn));
  }

  /**
   * Adds turns in a row, as {@link #add} does, or none if one is illegal.
   *
   * @return the node of the first
   */
  public GameNode addLine(List<Turn> turns) {
    checkArgument(!turns.isEmpty(), "a line needs a turn");
    GameNode first = new GameNode(game.play(turns.get(0)));
    GameNode last = first;
    for (Turn turn : turns.subList(1, turns.size())) {
      last = last.add(turn);
    }
    return append(first);
  }

  /** Makes this turn its parent's first child. The one that was first becomes a variation. */
  public GameNode promote() {
    GameNode before = parent;
    if (before != null && before.firstChild != this) {
      remove();
      parent = before;
      nextSibling = before.firstChild;
      before.firstChild = this;
    }
    return this;
  }

  /** Makes the way from the root to this turn the start of the game's main line. */
  public GameNode promoteToMainLine() {
    for (GameNode node = this; node != null; node = node.parent) {
      node.promote();
    }
    return this;
  }

  /**
   * Takes this turn and all that follows it out of the tree. A variation on it takes its place.
   *
   * @throws IllegalStateException at the root
   */
  public void remove() {
    checkState(parent != null, "the root cannot be removed");
    GameNode before = requireNonNull(parent);
    List<GameNode> siblings = before.children();
    before.firstChild = null;
    before.lastChild = null;
    siblings.stream().filter(sibling -> sibling != this).forEach(before::append);
    parent = null;
    nextSibling = null;
  }

  /** {@return the remarks on this turn, or at the root on the whole game} */
  public ImmutableList<String> comments() {
    return notes == null ? ImmutableList.of() : ImmutableList.copyOf(notes.comments());
  }

  /** Adds a remark, and returns this node. Those on the whole game are saved as lines of one. */
  public GameNode addComment(String text) {
    notes().comments().add(requireNonNull(text));
    return this;
  }

  /** Removes the remarks, and returns this node. */
  public GameNode clearComments() {
    notes().comments().clear();
    return this;
  }

  /** {@return this turn's glyphs, by PGN's numbers: 1 to 6 are !, ?, !!, ??, !? and ?!} */
  public ImmutableList<Integer> glyphs() {
    return notes == null ? ImmutableList.of() : ImmutableList.copyOf(notes.glyphs());
  }

  /**
   * Adds a glyph unless the turn has it, and returns this node.
   *
   * @param glyph 0 to 255
   * @throws IllegalStateException at the root, which has no turn
   */
  public GameNode addGlyph(int glyph) {
    checkArgument(glyph >= 0 && glyph <= MAX_GLYPH, "a glyph is from 0 to 255, not %s", glyph);
    checkState(game.length() > 0, "the root has no turn to give a glyph");
    if (!notes().glyphs().contains(glyph)) {
      notes().glyphs().add(glyph);
    }
    return this;
  }

  /** Removes the glyphs, and returns this node. */
  public GameNode clearGlyphs() {
    notes().glyphs().clear();
    return this;
  }

  /** {@return the game up to here, as {@link Game#toString} writes it} */
  @Override
  public String toString() {
    return game.toString();
  }

  /** Adds the last turn of a game that is this node's with one turn more. */
  GameNode addPlayed(Game next) {
    return append(new GameNode(next));
  }

  /** The variations on this turn, if it is the one that they replace. */
  List<GameNode> alternatives() {
    if (nextSibling == null || parent == null || parent.firstChild != this) {
      return ImmutableList.of();
    }
    List<GameNode> all = parent.children();
    return all.subList(1, all.size());
  }

  private GameNode append(GameNode child) {
    if (lastChild == null) {
      firstChild = child;
    } else {
      lastChild.nextSibling = child;
    }
    lastChild = child;
    child.parent = this;
    child.nextSibling = null;
    return child;
  }

  private Notes notes() {
    if (notes == null) {
      notes = new Notes(new ArrayList<>(), new ArrayList<>());
    }
    return notes;
  }
}
