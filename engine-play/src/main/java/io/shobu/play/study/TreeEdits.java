package io.shobu.play.study;

import static io.shobu.BadInputException.checkInput;

import io.shobu.record.GameNode;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Optional;

/** What a player can do at a node of the analysis board. Each gives the node to show next. */
public final class TreeEdits {
  private TreeEdits() {}

  /** Follows the turns that the tree has, and adds the rest after any that are there. */
  public static GameNode add(GameNode from, List<Turn> turns) {
    GameNode node = from;
    for (Turn turn : turns) {
      GameNode parent = node;
      node =
          parent.children().stream()
              .filter(child -> child.turn().equals(Optional.of(turn)))
              .findFirst()
              .orElseGet(() -> parent.add(turn));
    }
    return node;
  }

  /** The variation that holds this node changes places with the line that it branches from. */
  public static GameNode promote(GameNode node) {
    GameNode first = node;
    while (first.parent().flatMap(GameNode::next).equals(Optional.of(first))) {
      first = first.parent().orElseThrow();
    }
    checkInput(first.parent().isPresent(), "that turn is on the main line already");
    first.promote();
    return node;
  }

  /** Removes a turn and all that follows it. */
  public static GameNode remove(GameNode node) {
    checkInput(node.parent().isPresent(), "the first position cannot be removed");
    GameNode parent = node.parent().orElseThrow();
    node.remove();
    return parent;
  }

  /** Replaces the node's remarks. A blank text removes them. */
  public static GameNode remark(GameNode node, String text) {
    node.clearComments();
    return text.isBlank() ? node : node.addComment(text.strip());
  }
}
