package io.shobu.client;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import java.util.Map;
import java.util.Optional;

/** One protocol's way of getting turns from a running engine. */
interface ProtocolDriver {
  /** A search that has been asked for. One thread awaits it, and any may signal it. */
  interface Pending {
    EngineAnalysis await() throws EngineException, InterruptedException;

    default void stop() {}

    default void ponderHit() {}
  }

  /** Greets a new process. */
  default void handshake() throws EngineException, InterruptedException {}

  default Optional<String> name() {
    return Optional.empty();
  }

  default ImmutableList<EngineOption> options() {
    return ImmutableList.of();
  }

  default Optional<EngineOption> option(String name) {
    return options().stream().filter(option -> option.isCalled(name)).findFirst();
  }

  /** Returns what the engine said of them. */
  default ImmutableList<String> setOptions(Map<String, String> values)
      throws EngineException, InterruptedException {
    checkInput(values.isEmpty(), "only UGI has options");
    return ImmutableList.of();
  }

  default void newGame() throws EngineException, InterruptedException {}

  /** Does not block, and has sent whatever must come before a stop or a ponder hit. */
  Pending go(SearchRequest request);
}
