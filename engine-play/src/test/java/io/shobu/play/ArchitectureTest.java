package io.shobu.play;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.shobu.play");

  @Test
  void dependenciesPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("cli")
        .definedBy("io.shobu.play.cli")
        .layer("server")
        .definedBy("io.shobu.play.server")
        .layer("study")
        .definedBy("io.shobu.play.study")
        .layer("puzzle")
        .definedBy("io.shobu.play.puzzle")
        .layer("game")
        .definedBy("io.shobu.play.game")
        .whereLayer("cli")
        .mayOnlyAccessLayers("server")
        .whereLayer("server")
        .mayOnlyAccessLayers("study", "puzzle", "game")
        .whereLayer("study")
        .mayOnlyAccessLayers("game")
        .whereLayer("puzzle")
        .mayOnlyAccessLayers("game")
        .whereLayer("game")
        .mayNotAccessAnyLayer()
        .ensureAllClassesAreContainedInArchitectureIgnoring(getClass().getPackageName())
        .check(CLASSES);
  }

  @Test
  void onlyTheServerKnowsHttp() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.shobu.play.server")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..")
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
