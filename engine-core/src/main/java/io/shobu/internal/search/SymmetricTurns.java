package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Symmetries;
import io.shobu.internal.board.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The turns of a symmetric root, grouped by symmetry. The network scores mirror images differently,
 * so one turn of each group is searched, and the others get its score and the image of its line.
 */
public final class SymmetricTurns {
  private final SearchTask task;

  /** By the turn that is searched, the given turns that it stands for. */
  private final ListMultimap<Integer, Image> groups = LinkedListMultimap.create();

  /** A given turn, and the symmetry that turns the searched one into it. */
  private record Image(int turn, int symmetry) {
    Variation of(Variation searched) {
      ImmutableIntArray.Builder line = ImmutableIntArray.builder().add(turn);
      for (int i = 1; i < searched.turns().length(); i++) {
        line.add(Symmetries.applyToTurn(symmetry, searched.turns().get(i)));
      }
      return new Variation(searched.score(), line.build());
    }
  }

  private SymmetricTurns(SearchTask task, List<Integer> symmetries) {
    this.task = task;
    for (int i = 0; i < task.turns().length(); i++) {
      int turn = task.turns().get(i);
      int best = 0;
      for (int symmetry : symmetries) {
        best = imageOf(symmetry, turn) < imageOf(best, turn) ? symmetry : best;
      }
      groups.put(imageOf(best, turn), new Image(turn, Symmetries.inverse(best)));
    }
  }

  /**
   * Empty if the root has no symmetry, or if its past or a rival's noise tells the images apart.
   */
  public static Optional<SymmetricTurns> of(SearchTask task) {
    List<Integer> symmetries = new ArrayList<>();
    for (int symmetry = 1; symmetry < Symmetries.COUNT; symmetry++) {
      if (Symmetries.apply(symmetry, task.mine()) == task.mine()
          && Symmetries.apply(symmetry, task.theirs()) == task.theirs()) {
        symmetries.add(symmetry);
      }
    }
    return symmetries.isEmpty() || task.draws().dependsOnHistory() || task.noise().amplitude() > 0
        ? Optional.empty()
        : Optional.of(new SymmetricTurns(task, symmetries));
  }

  /** The task with one turn of each group. */
  public SearchTask reducedTask() {
    return task.withTurns(ImmutableIntArray.copyOf(groups.keySet()));
  }

  /** A result in the given turns. Images follow their turn only if there are too few groups. */
  public SearchResult expand(SearchResult result) {
    int spare = task.lines() - result.lines().size();
    ImmutableList.Builder<Variation> lines = ImmutableList.builder();
    for (Variation searched : result.lines()) {
      List<Image> images = groups.get(searched.firstTurn());
      int extra = Math.min(spare, images.size() - 1);
      spare -= extra;
      for (Image image : images.subList(0, 1 + extra)) {
        lines.add(image.of(searched));
      }
    }
    return new SearchResult(lines.build(), result.depth(), result.selectiveDepth());
  }

  private int imageOf(int symmetry, int turn) {
    return Turns.mergeTwin(task.theirs(), 0, Symmetries.applyToTurn(symmetry, turn));
  }
}
