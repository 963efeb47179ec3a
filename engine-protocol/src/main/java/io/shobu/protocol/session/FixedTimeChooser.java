package io.shobu.protocol.session;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.time.Duration;

/** The engine, playing without draws and taking the same time over every turn. */
public final class FixedTimeChooser implements TurnChooser {
  private final WarmingEngine engine;
  private final Duration moveTime;
  private boolean asked;

  /** A player that answers each request within this time of its arrival. */
  public FixedTimeChooser(WarmingEngine engine, Duration moveTime) {
    this.engine = engine;
    this.moveTime = moveTime;
  }

  @Override
  public Turn choose(Position position, long askedAt) {
    // A request that comes this early may have been waiting while the JVM started.
    Duration time = asked || engine.isWarm() ? moveTime : moveTime.dividedBy(2);
    asked = true;
    Engine searcher = engine.forSearch();
    searcher.setDrawRules(DrawRules.none());
    Limits limits = Limits.time(time).withElapsed(Duration.ofNanos(System.nanoTime() - askedAt));
    return searcher.search(position, limits).bestTurn().orElseThrow();
  }

  @Override
  public void prepare() {
    engine.awaitWarm();
  }

  @Override
  public void newGame() {
    engine.get().newGame();
  }
}
