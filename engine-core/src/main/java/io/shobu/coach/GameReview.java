package io.shobu.coach;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.ImmutableList;
import io.shobu.coach.Assessor.Survey;
import io.shobu.json.NotABean;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The review of a game while it is being made, one {@link #step} at a time. Not thread-safe.
 *
 * <p>Each position gets one score, so a turn's score after is the next turn's score before, seen
 * from the other side. That score is the better of two: the best turn that was not played, by
 * search, and the turn that was, by the score of the next position. This is minimax over the game,
 * and so a turn's review can depend on later ones. It is finished once no later search can change
 * it.
 */
@NotABean
public final class GameReview {
  private final Assessor assessor;

  /** The game before each turn. */
  private final List<Game> pasts = new ArrayList<>();

  private final ImmutableList<Turn> turns;

  /** One for each position searched so far. */
  private final List<Survey> surveys = new ArrayList<>();

  private final List<TurnReview> finished = new ArrayList<>();

  GameReview(Assessor assessor, Game game) {
    this.assessor = assessor;
    turns = game.turns();
    Game past = Game.from(game.firstPosition());
    for (Turn turn : turns) {
      pasts.add(past);
      past = past.play(turn);
    }
  }

  /** {@return whether every turn has its review} */
  public boolean isDone() {
    return finished.size() == turns.size();
  }

  /** {@return how many positions have been searched} There is one for each turn. */
  public int searched() {
    return surveys.size();
  }

  /** {@return the reviews that are finished, from the first turn on} */
  public ImmutableList<TurnReview> turns() {
    return ImmutableList.copyOf(finished);
  }

  /**
   * Searches the next position, unless the review is done. This finishes any number of turns. An
   * interrupt undoes the step, and leaves the thread's interrupt flag set.
   */
  public void step() {
    if (isDone()) {
      return;
    }
    int index = searched();
    Survey survey = assessor.survey(pasts.get(index), turns.get(index));
    Optional<Assessment> last =
        index == turns.size() - 1
            ? Optional.of(assessor.assess(pasts.get(index), turns.get(index)))
            : Optional.empty();
    if (Thread.currentThread().isInterrupted()) {
      return;
    }
    surveys.add(survey);
    if (last.isPresent()) {
      finishUpTo(index, last.get());
    } else if (index >= 2) {
      finishIfBounded(index - 1);
    }
  }

  /**
   * Reviews another turn in place of one of the game's, by the same measure: the turn that was
   * played and the one that was advised keep their scores.
   *
   * @param index of a turn whose review is finished, from 0
   * @throws io.shobu.rules.IllegalTurnException if the turn is illegal there
   */
  public TurnReview retry(int index, Turn turn) {
    checkElementIndex(index, finished.size());
    TurnReview original = finished.get(index);
    Position position = original.position();
    Survey survey = surveys.get(index);
    Assessment tried =
        Stream.concat(Stream.of(original.played(), original.best()), survey.alternative().stream())
            .filter(known -> Assessor.areTwins(position, known.turn(), turn))
            .findFirst()
            .orElseGet(() -> assessor.assess(pasts.get(index), turn));
    return new TurnReview(position, turn, tried, survey.book().standardFor(tried, original.best()));
  }

  /**
   * An alpha-beta cutoff: the opponent gets at least its own alternative after the turn played
   * here. If ours is better than that leaves us, it is this position's score whatever comes later.
   * In the book, an alternative's score is not final until the played turn has its own.
   */
  private void finishIfBounded(int index) {
    Optional<Assessment> ours = finalAlternative(index);
    Optional<Assessment> theirs = finalAlternative(index + 1);
    if (ours.isPresent()
        && theirs.isPresent()
        && ours.get().score().compareTo(theirs.get().score().forOpponent()) > 0) {
      finishUpTo(index - 1, playedBefore(index, ours.get()));
    }
  }

  private Optional<Assessment> finalAlternative(int index) {
    Survey survey = surveys.get(index);
    return survey.book().isEmpty() ? survey.alternative() : Optional.empty();
  }

  /** Backs the line of one turn up through all unfinished turns before it. */
  private void finishUpTo(int last, Assessment lastPlayed) {
    Deque<TurnReview> reviews = new ArrayDeque<>();
    for (int i = last; i >= finished.size(); i--) {
      Assessment played = i == last ? lastPlayed : playedBefore(i + 1, reviews.getFirst().best());
      reviews.addFirst(surveys.get(i).judge(turns.get(i), played));
    }
    finished.addAll(reviews);
  }

  /** The turn that led to a position, given the best turn there. */
  private Assessment playedBefore(int index, Assessment reply) {
    List<Turn> line =
        ImmutableList.<Turn>builder()
            .add(turns.get(index - 1))
            .addAll(reply.line().turns())
            .build();
    return new Assessment(
        Line.of(reply.score().forOpponent(), line), surveys.get(index).ruledOut());
  }
}
