package io.shobu.bench.cli;

import io.shobu.bench.engine.Tunable;
import java.util.Iterator;

/** The search parameters' names, for the shell's completion. */
final class TunableNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Tunable.ALL.stream().map(Tunable::name).iterator();
  }
}
