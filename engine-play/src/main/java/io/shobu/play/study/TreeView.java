package io.shobu.play.study;

import com.google.common.collect.ImmutableList;
import com.google.common.graph.Traverser;
import io.shobu.play.game.GameView;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGame;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tree of the analysis board, as the page is told of it. A node is known by its index.
 *
 * @param edited whether it holds work that came from no file
 * @param nodes the first position, and then each turn after its parent and its elder siblings
 */
public record TreeView(
    long revision, boolean edited, GameView.Names names, Position start, List<NodeView> nodes) {

  record NodeView(
      @Nullable Integer parent, @Nullable Turn turn, List<Integer> glyphs, String remark) {}

  static TreeView of(long revision, boolean edited, SavedGame saved) {
    Map<GameNode, Integer> indices = new HashMap<>();
    ImmutableList.Builder<NodeView> nodes = ImmutableList.builder();
    for (GameNode node : inOrder(saved.tree())) {
      indices.put(node, indices.size());
      nodes.add(
          new NodeView(
              node.parent().map(indices::get).orElse(null),
              node.turn().orElse(null),
              node.glyphs(),
              String.join("\n", node.comments())));
    }
    return new TreeView(
        revision, edited, GameView.Names.of(saved), saved.game().firstPosition(), nodes.build());
  }

  /** A tree's nodes, each at its index. */
  static ImmutableList<GameNode> inOrder(GameNode root) {
    return ImmutableList.copyOf(Traverser.forTree(GameNode::children).depthFirstPreOrder(root));
  }
}
