package io.shobu.bench.match.game;

import java.io.Serializable;

/** What a {@link GameWorker} reports. Engines are given by their indexes. */
public sealed interface WorkerEvent extends Serializable
    permits PlayedGame, WorkerEvent.Started, WorkerEvent.CannotStart {
  /**
   * An engine has started, for the first time or under another name than before.
   *
   * @param idName what it calls itself, or nothing
   */
  record Started(int engine, String idName) implements WorkerEvent {}

  /** An engine of a tournament could not start, and the worker will pass over its games. */
  record CannotStart(int engine, String message) implements WorkerEvent {}
}
