package io.shobu.play.study;

import static io.shobu.BadInputException.checkInput;

import io.shobu.play.game.GameSession;
import io.shobu.play.game.JsonFile;
import io.shobu.play.game.RefusedException;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The tree of the analysis board, which outlives the page and the process. Each change names the
 * revision that it was meant for, and is on the disk before anyone sees it. Thread-safe.
 */
public final class TreeStore {
  private static final int VERSION = 1;

  /** The page draws a button for each. */
  private static final int MAX_TURNS = 10_000;

  private final JsonFile file;
  private Tree tree;

  /** The tree after an edit, and the index of the node that the edit leads to. */
  public record Edited(TreeView tree, int node) {}

  private record Tree(long revision, boolean edited, SavedGame saved) {
    Tree {
      List<GameNode> nodes = TreeView.inOrder(saved.tree());
      checkInput(nodes.size() - 1 <= MAX_TURNS, "Analyse holds up to %s turns in all", MAX_TURNS);
      nodes.forEach(node -> GameSession.checkLength(node.game().length()));
    }
  }

  private record Content(int version, long revision, boolean edited, String game) {}

  /** Loads the tree from the data folder. {@code report} is told if it was damaged. */
  public TreeStore(Path folder, Consumer<String> report) throws IOException {
    file = new JsonFile(folder.resolve("analysis.json"), VERSION, "the analysis board");
    tree =
        file.load(
                Content.class,
                read -> new Tree(read.revision(), read.edited(), SavedGames.parse(read.game())),
                report)
            .orElseGet(() -> new Tree(0, false, SavedGame.of(Game.from(Position.start()))));
  }

  public synchronized TreeView view() {
    return TreeView.of(tree.revision(), tree.edited(), tree.saved());
  }

  public synchronized SavedGame saved() {
    return tree.saved();
  }

  /** Replaces the tree with a game that is also kept elsewhere. */
  public synchronized TreeView open(long revision, SavedGame saved) throws IOException {
    checkRevision(revision);
    return save(false, saved);
  }

  /** Replaces the tree with a position and turns of the player's own. */
  public synchronized TreeView begin(long revision, Game game) throws IOException {
    checkRevision(revision);
    return save(!game.equals(Game.from(Position.start())), SavedGame.of(game));
  }

  /** Applies one of the {@link TreeEdits} to the node at an index. */
  public synchronized Edited edit(long revision, int index, UnaryOperator<GameNode> edit)
      throws IOException {
    checkRevision(revision);
    GameNode root = tree.saved().tree();
    List<GameNode> nodes = TreeView.inOrder(root);
    GameNode next = edit.apply(nodes.get(Json.inRange("node", index, 0, nodes.size() - 1)));
    TreeView view = save(true, tree.saved().toBuilder().tree(root).build());
    return new Edited(view, TreeView.inOrder(root).indexOf(next));
  }

  private void checkRevision(long revision) {
    if (revision != tree.revision()) {
      throw RefusedException.conflict("the analysis had already changed, perhaps in another tab");
    }
  }

  private TreeView save(boolean edited, SavedGame saved) throws IOException {
    Tree next = new Tree(tree.revision() + 1, edited, saved);
    file.save(
        new Content(
            VERSION, next.revision(), edited, SavedGames.toString(saved, GameFormat.RSSGF)));
    tree = next;
    return view();
  }
}
