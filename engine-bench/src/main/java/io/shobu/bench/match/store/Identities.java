package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.Iterables;
import io.shobu.bench.match.game.EngineConfig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Who has played under each name, which keeps a changed engine's games from the old one's. */
final class Identities {
  private final Map<String, List<Identity>> played = new TreeMap<>();
  private final Map<String, Map<String, String>> filesNow = new HashMap<>();
  private final Set<String> mixed;

  /** Only the engines that have games keep their past. */
  Identities(Map<String, List<Identity>> stored, Set<String> withGames, Set<String> mixed) {
    stored.forEach((name, identities) -> played.put(name, new ArrayList<>(identities)));
    played.keySet().retainAll(withGames);
    played.values().removeIf(List::isEmpty);
    this.mixed = mixed;
  }

  /** For each name, the earliest first. */
  Map<String, List<Identity>> stored() {
    return played;
  }

  /** Reads the files of the engines that are about to play, and names all that have changed. */
  void checkFiles(Collection<EngineConfig> engines) throws IOException {
    List<String> refusals = new ArrayList<>();
    for (EngineConfig engine : engines) {
      filesNow.put(engine.name(), Identity.filesOf(engine));
      if (!mixed.contains(engine.name())) {
        last(engine.name())
            .flatMap(last -> last.differenceFrom(now(engine.name(), last.idName())))
            .ifPresent(change -> refusals.add(refusal(engine.name(), change)));
      }
    }
    checkInput(refusals.isEmpty(), "%s", String.join("\n", refusals));
  }

  /** Notes who has started, and tells whether that is news. */
  boolean started(String name, String idName) {
    Identity now = now(name, idName);
    Optional<String> change = last(name).flatMap(last -> last.differenceFrom(now));
    checkInput(change.isEmpty() || mixed.contains(name), "%s", refusal(name, change.orElse("")));
    boolean isNews = last(name).map(last -> mixed.contains(name) && !last.equals(now)).orElse(true);
    if (isNews) {
      played.computeIfAbsent(name, unused -> new ArrayList<>()).add(now);
    }
    return isNews;
  }

  /** The options that let a changed engine play on. */
  static String remedies(String name) {
    return "--replay %s to play its games again, or --mix %1$s to count old and new together"
        .formatted(name);
  }

  private static String refusal(String name, String change) {
    return "engine %s has changed since its games were played: %s. Add %s"
        .formatted(name, change, remedies(name));
  }

  private Identity now(String name, String idName) {
    return new Identity(idName, filesNow.getOrDefault(name, Map.of()));
  }

  private Optional<Identity> last(String name) {
    return Optional.ofNullable(played.get(name)).map(Iterables::getLast);
  }
}
