package io.shobu.bench;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.Forfeit;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.TournamentBuilder.SprtModel;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.bench.text.Numbers;
import io.shobu.search.Engine;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** The one package of this module that is API. */
  private static final String API = "io.shobu.bench.match";

  /** Values of the API that the packages below it use too, in place of copies of their own. */
  private static final DescribedPredicate<JavaClass> API_VALUES =
      belongToAnyOf(
              TimeControl.class,
              Forfeit.class,
              EloEstimate.class,
              Verdict.class,
              SprtModel.class,
              Forfeit[].class)
          .onResultOf(JavaClass::getBaseComponentType);

  private static final JavaClasses BENCH =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("io.shobu.bench");

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("io.shobu.bench.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(alwaysTrue(), API_VALUES)
        .check(BENCH);
  }

  @Test
  void theApisValuesAreBelowEveryLayer() {
    noClasses()
        .that(API_VALUES)
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("io.shobu.bench..")
                .and(not(API_VALUES))
                .and(not(equivalentTo(Numbers.class))))
        .check(BENCH);
  }

  @Test
  void onlyCommandsKnowOfTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.shobu.bench.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.shobu.bench.cli..", "picocli..")
        .check(BENCH);
  }

  @Test
  void fewPackagesTouchTheEnginesInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "io.shobu.bench.jmh",
            "io.shobu.bench.train..",
            "io.shobu.bench.network",
            "io.shobu.bench.selfplay..",
            "io.shobu.bench.tune",
            "io.shobu.bench.book")
        .and()
        // They name search parameters.
        .haveNameNotMatching(".*\\.cli\\.(Duel|Tune)Command")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.shobu.internal..")
        .check(BENCH);
  }

  @Test
  void learningIsLayered() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("train")
        .definedBy("io.shobu.bench.train")
        .layer("model")
        .definedBy("io.shobu.bench.train.model")
        .layer("tune")
        .definedBy("io.shobu.bench.tune")
        .layer("puzzles")
        .definedBy("io.shobu.bench.puzzles")
        .layer("jmh")
        .definedBy("io.shobu.bench.jmh")
        .layer("selfplay")
        .definedBy("io.shobu.bench.selfplay")
        .layer("shard")
        .definedBy("io.shobu.bench.selfplay.shard")
        .layer("network")
        .definedBy("io.shobu.bench.network")
        .layer("work")
        .definedBy("io.shobu.bench.work")
        .whereLayer("train")
        .mayOnlyAccessLayers("model", "selfplay", "shard", "network", "work")
        .whereLayer("tune")
        .mayOnlyAccessLayers("selfplay", "network", "work")
        .whereLayer("puzzles")
        .mayOnlyAccessLayers("selfplay", "work")
        .whereLayer("selfplay")
        .mayOnlyAccessLayers("shard", "network", "work")
        .whereLayer("shard")
        .mayOnlyAccessLayers("network")
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("jmh")
        .mayNotAccessAnyLayer()
        .whereLayer("network")
        .mayNotAccessAnyLayer()
        .whereLayer("work")
        .mayNotAccessAnyLayer()
        .check(BENCH);
  }

  @Test
  void matchesAreLayered() {
    // Each may use only those after it.
    List<String> layers =
        List.of(
            "match",
            "match.runner",
            "match.report",
            "match.store",
            "match.results",
            "match.config",
            "match.game",
            "stats",
            "plot",
            "text");
    for (int i = 1; i < layers.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage("io.shobu.bench." + layers.get(i))
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(
                      layers.subList(0, i).stream()
                          .map("io.shobu.bench."::concat)
                          .toArray(String[]::new))
                  .and(not(API_VALUES)))
          .check(BENCH);
    }
  }

  @Test
  void theApiShowsNoOtherPackageOfThisModule() {
    List<JavaClass> api =
        BENCH.stream()
            .filter(
                type ->
                    type.getPackageName().equals(API)
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .toList();
    List<JavaClass> shown = new ArrayList<>();
    for (JavaClass type : api) {
      shown.addAll(type.getAllRawInterfaces());
      shown.addAll(type.getAllRawSuperclasses());
      type.getMembers().stream()
          .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
          .forEach(member -> shown.addAll(member.getAllInvolvedRawTypes()));
    }

    assertThat(api)
        .map(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(
            "Tournament",
            "Listener",
            "TournamentBuilder",
            "SprtModel",
            "Player",
            "TimeControl",
            "FinishedGame",
            "Forfeit",
            "TournamentResult",
            "Verdict",
            "PlayerResult",
            "Performance",
            "EloEstimate");
    assertThat(shown)
        .map(type -> type.getBaseComponentType().getPackageName())
        .filteredOn(name -> name.matches("io\\.shobu\\.(bench|protocol|internal).*"))
        .containsOnly(API);
  }

  @Test
  void theMatchCommandUsesOnlyTheApi() {
    noClasses()
        .that()
        .haveNameMatching(".*\\.cli\\.(Match|Engine|Sprt|Adjudication).*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(API + ".*..")
        .check(BENCH);
  }

  @Test
  void onlyTheClientStartsEngines() {
    noClasses()
        .that()
        .resideInAPackage(API + "..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(BENCH);
  }

  @Test
  void statisticsDoNoInputOrOutput() {
    classes()
        .that()
        .resideInAPackage("io.shobu.bench.stats")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "io.shobu.bench.stats",
                    "io.shobu",
                    "io.shobu.text",
                    "java.lang..",
                    "java.util",
                    "java.util.stream",
                    "com.google.common.base",
                    "com.google.common.primitives",
                    "org.apache.commons.math3..",
                    "org.jspecify..")
                .or(belongToAnyOf(Serializable.class, Numbers.class))
                .or(API_VALUES))
        .check(BENCH);
  }

  @Test
  void theRefereeUsesThePublicRulesAndSearchesNothingItself() {
    noClasses()
        .that()
        .resideInAPackage("io.shobu.bench.match..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("io.shobu.internal..").or(equivalentTo(Engine.class)))
        .check(BENCH);
  }

  @Test
  void playingKnowsNothingOfTheOutputFolder() {
    noClasses()
        .that()
        .resideInAPackage("io.shobu.bench.match.game")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.shobu.record..", "com.fasterxml..")
        .check(BENCH);
  }
}
