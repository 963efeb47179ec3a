package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.EngineConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Everyone who has entered a match, in the order of entry. An engine is known by its name: a new
 * one is a late entry, and one that is left out has withdrawn.
 */
record Roster(MatchConfig config, List<Schedule.Stage> stages) {
  /** Joins what a run asks for with what its folder holds, or refuses another match. */
  static Roster resume(MatchConfig asked, MatchFile stored, Path folder) {
    List<EngineConfig> engines;
    try {
      engines = new ArrayList<>(StoredMatch.engines(stored));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          folder.resolve(MatchFile.NAME) + " is damaged: " + e.getMessage(), e);
    }
    List<String> names = engines.stream().map(EngineConfig::name).toList();
    List<EngineConfig> entered =
        asked.engines().stream().filter(engine -> !isWithdrawn(engine, asked)).toList();
    check(
        entered.stream().filter(engine -> names.contains(engine.name())).count() >= 2,
        "its engines were " + names + " and are now " + asked.names(),
        folder);
    Set<Integer> withdrawn = new HashSet<>();
    for (int engine = 0; engine < names.size(); engine++) {
      withdrawn.add(engine);
    }
    for (EngineConfig engine : entered) {
      int index = names.indexOf(engine.name());
      if (index < 0) {
        engines.add(engine);
      } else {
        engines.set(index, engine);
        withdrawn.remove(index);
      }
    }
    // A gauntlet is the first engine's, and a duel's figures are its lead.
    check(
        !(asked.gauntlet() || engines.size() == 2) || asked.name(0).equals(names.get(0)),
        "its first engine was " + names.get(0) + " and is now " + asked.name(0),
        folder);
    List<Schedule.Stage> stages = new ArrayList<>(stored.stages());
    if (engines.size() > names.size()) {
      stages.add(new Schedule.Stage(names.size(), stored.plan().path("pairs").asInt()));
    }
    Roster roster = new Roster(asked.with(engines, withdrawn), stages);
    roster.checkSettings(stored.plan(), folder);
    return roster;
  }

  /** Refuses other settings for an engine whose saved games will count. */
  void checkUnchanged(MatchFile stored, Set<String> withGames, Path folder) {
    StoredConfig asked = StoredConfig.of(config);
    for (int engine = 0; engine < config.engines().size(); engine++) {
      String name = config.name(engine);
      if (withGames.contains(name) && !config.run().mixed().contains(name)) {
        Optional<String> difference = asked.differenceFrom(stored.plan(), engine);
        checkInput(
            difference.isEmpty(),
            "%s holds a different match: %s. Repeat its settings, choose another folder, or add %s",
            folder,
            difference.orElse(""),
            Identities.remedies(name));
      }
    }
  }

  private void checkSettings(ObjectNode plan, Path folder) {
    if (config.openings().endsWith(plan.path("openings").asText())) {
      // The match goes on with the openings that it has stored.
      plan.put("openings", config.openings().fingerprint());
    }
    Optional<String> difference = StoredConfig.of(config).differenceFrom(plan);
    check(difference.isEmpty(), difference.orElse(""), folder);
  }

  private static boolean isWithdrawn(EngineConfig engine, MatchConfig config) {
    return config.isWithdrawn(config.names().indexOf(engine.name()));
  }

  private static void check(boolean same, String difference, Path folder) {
    checkInput(
        same,
        "%s holds a different match: %s. Repeat its settings to resume it, or choose another folder",
        folder,
        difference);
  }
}
