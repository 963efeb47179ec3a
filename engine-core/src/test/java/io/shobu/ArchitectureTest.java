package io.shobu;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.shobu");

  /** Each package, with the others that it may use. A "*" stands for its subpackages too. */
  private static final ImmutableMap<String, String> LAYERS =
      ImmutableMap.<String, String>builder()
          .put("text", "")
          .put("json", "")
          .put("internal.board", "")
          .put("rules", "json text internal.board")
          .put("diagram", "text json rules")
          .put("puzzle", "rules")
          .put("internal.eval", "internal.board")
          .put("internal.search.params", "")
          .put("internal.search.limits", "")
          .put("internal.search.tt", "internal.board")
          .put("internal.search.ordering", "internal.board internal.eval internal.search.params")
          .put("internal.search", "rules internal.board internal.eval internal.search*")
          .put("internal.solve", "rules internal.board internal.eval internal.search*")
          .put("internal.book", "rules internal.board internal.search")
          .put("search", "json rules internal*")
          .put("book", "json rules search internal.book internal.search")
          .put("coach", "json rules search book internal.board")
          .buildOrThrow();

  @Test
  void everyPackageUsesOnlyTheLayersBelowIt() {
    assertThat(CORE.stream().map(JavaClass::getPackageName).distinct())
        .filteredOn(name -> !name.equals("io.shobu"))
        .containsExactlyInAnyOrderElementsOf(
            LAYERS.keySet().stream().map(name -> "io.shobu." + name).toList());
    LAYERS.forEach(
        (user, used) ->
            classes()
                .that()
                .resideInAPackage("io.shobu." + user)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed(user + " " + used))
                .check(CORE));
  }

  private static String[] allowed(String own) {
    return Stream.concat(
            Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(own)
                .map(name -> "io.shobu." + name.replace("*", "..")),
            Stream.of(
                "",
                "io.shobu",
                "java..",
                "jdk.incubator.vector",
                "com.fasterxml.jackson.annotation",
                "com.google.common..",
                "org.jspecify..",
                "org.slf4j"))
        .toArray(String[]::new);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.shobu.(**)").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void noStateIsStaticAndMutable() {
    fields().that().areStatic().should().beFinal().check(CORE);
    Stream<String> mutable =
        CORE.stream()
            .flatMap(type -> type.getFields().stream())
            .filter(
                field ->
                    field.getModifiers().contains(JavaModifier.STATIC)
                        && !field.getModifiers().contains(JavaModifier.SYNTHETIC))
            // A private array is a table that its own class fills once.
            .filter(
                field ->
                    field.getRawType().isArray()
                        ? !field.getModifiers().contains(JavaModifier.PRIVATE)
                        : isContainer(field.getRawType()))
            .map(field -> field.getFullName());

    // Which kernel is faster is a fact about the JVM, and changes no result.
    assertThat(mutable).allMatch(name -> name.startsWith("io.shobu.internal.eval.Kernels."));
  }

  @Test
  void theApiShowsNoInternalType() {
    Stream<String> leaks =
        CORE.stream()
            .filter(type -> !isInternal(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(
                member ->
                    member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal))
            .map(member -> member.getFullName());

    assertThat(leaks).isEmpty();
  }

  @Test
  void theLibraryPrintsNothing() {
    GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().startsWith("io.shobu.internal");
  }

  private static boolean isContainer(JavaClass type) {
    return type.getName()
        .matches(
            "java\\.util\\.(concurrent\\..*|.*(List|Set|Map|Deque|Random))|java\\.lang\\.(ThreadLocal|StringBuilder)");
  }
}
