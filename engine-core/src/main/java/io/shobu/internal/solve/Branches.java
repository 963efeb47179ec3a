package io.shobu.internal.solve;

import io.shobu.internal.board.Turns;

/**
 * The unproved turns of one position in a {@link BestFirstSearch}, each with its estimated cost.
 */
final class Branches {
  static final int NONE = -1;

  private final int[] turns = new int[Turns.MAX_PER_POSITION];
  private final float[] costs = new float[turns.length];

  /** What a cost is multiplied by when turns are compared. */
  private final float[] weights = new float[turns.length];

  private int size;

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(int turn, float cost, float weight) {
    turns[size] = turn;
    costs[size] = cost;
    weights[size++] = weight;
  }

  void remove(int index) {
    size--;
    turns[index] = turns[size];
    costs[index] = costs[size];
    weights[index] = weights[size];
  }

  int turn(int index) {
    return turns[index];
  }

  float cost(int index) {
    return costs[index];
  }

  void setCost(int index, float cost) {
    costs[index] = cost;
  }

  float weight(int index) {
    return weights[index];
  }

  /** It is infinite for {@link #NONE}. */
  float weightedCost(int index) {
    return index == NONE ? Float.POSITIVE_INFINITY : costs[index] * weights[index];
  }

  /** The index of the least weighted cost, leaving one out; {@link #NONE} if there is no other. */
  int cheapest(int except) {
    int cheapest = NONE;
    for (int i = 0; i < size; i++) {
      if (i != except && weightedCost(i) < weightedCost(cheapest)) {
        cheapest = i;
      }
    }
    return cheapest;
  }

  int dearest() {
    int dearest = 0;
    for (int i = 1; i < size; i++) {
      if (costs[i] > costs[dearest]) {
        dearest = i;
      }
    }
    return dearest;
  }

  float totalCost() {
    float total = 0;
    for (int i = 0; i < size; i++) {
      total += costs[i];
    }
    return total;
  }
}
