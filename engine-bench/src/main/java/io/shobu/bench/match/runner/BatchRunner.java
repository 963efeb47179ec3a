package io.shobu.bench.match.runner;

import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.PlayedGame;
import java.io.IOException;
import java.util.Optional;

/** Whatever gets a match's batches played: threads here, or a cluster. */
public interface BatchRunner {
  /** The match, as a runner sees it. Any thread may call these. */
  interface Work {
    /** {@return the next batch, of at most so many pairs; empty once no more are needed} */
    Optional<Batch> take(int pairs);

    /**
     * Takes in a finished game. Games may come in any order, and one that comes again is ignored.
     *
     * @throws java.io.UncheckedIOException if it cannot be saved
     */
    void finish(PlayedGame game);
  }

  /** Plays batches until the work has no more and those taken are done, or until aborted. */
  void run(Work work) throws IOException, InterruptedException;

  /** Makes {@link #run} return soon, dropping the games in hand. Any thread may call this. */
  void abort();
}
