package io.shobu.protocol;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(
              "io.shobu.api",
              "io.shobu.protocol",
              "io.shobu.record",
              "io.shobu.client",
              "io.shobu.bot",
              "io.shobu.console",
              "io.shobu.files");

  private static final String CLI = "io.shobu.protocol.cli";
  private static final String CONSOLE = "io.shobu.console";

  @Test
  void packagesHaveNoCycles() {
    slices().matching("io.shobu.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void protocolsKnowNothingOfEachOther() {
    slices()
        .matching("io.shobu.protocol.(ugi|usp|line)..")
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
  }

  @Test
  void protocolsLoadNothingThatIsSlowToStart() {
    noClasses()
        .that()
        .resideInAPackage("io.shobu.protocol.[ugi|usp|line|session|detect|io]..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.fasterxml..", "io.shobu.record..")
        .check(CLASSES);
  }

  @Test
  void onlyCommandsKnowOfArgumentsTheLogsBackEndAndTheStandardStreams() {
    noClasses()
        .that()
        .resideOutsideOfPackages(CLI, CONSOLE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(CLI, CONSOLE, "picocli..", "ch.qos.logback..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackages(CLI, CONSOLE, "io.shobu.bot")
        .should(ACCESS_STANDARD_STREAMS)
        .check(CLASSES);
  }

  @Test
  void plumbingKnowsNothingOfItsUsers() {
    noClasses()
        .that()
        .resideInAnyPackage("io.shobu.protocol.io", "io.shobu.files", CONSOLE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.shobu.protocol.[ugi|usp|line|session|cli]..")
        .check(CLASSES);
  }

  @Test
  void savedGamesUseOnlyThePlumbingAndTheLineNotation() {
    noClasses()
        .that()
        .resideInAPackage("io.shobu.record..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.shobu.protocol.[ugi|usp|session]..")
        .check(CLASSES);
  }

  @Test
  void nothingServesAPage() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..", "io.shobu.play..")
        .check(CLASSES);
  }

  @Test
  void nothingReachesPastTheLibrarysApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.shobu.internal..")
        .check(CLASSES);
  }
}
