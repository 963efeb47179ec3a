package io.shobu.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.reflect.ClassPath;
import io.shobu.json.NotABean;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Covers all three libraries, which only this module can see. */
class PublicValuesTest {
  private static final Set<String> API =
      Set.of(
          "rules",
          "search",
          "coach",
          "book",
          "record",
          "client",
          "bot",
          "api",
          "diagram",
          "bench.match");

  /** What does work, rather than holds a value. Nobody stores or sends these. */
  private static final String WORKERS =
      "Engine|Search|Solver|Reviewer|Engine(Check|Client|Launcher|Search)|Tournament|.*Builder|ShobuModule|JsonApi|.*Reader";

  @Test
  void jacksonCanWriteNoValueInPart() throws IOException {
    List<Class<?>> values =
        ClassPath.from(getClass().getClassLoader()).getAllClasses().stream()
            .filter(type -> API.contains(type.getPackageName().replace("io.shobu.", "")))
            .<Class<?>>map(ClassPath.ClassInfo::load)
            .filter(PublicValuesTest::isValue)
            .toList();

    assertThat(values).hasSizeGreaterThan(25);
    assertThat(values)
        .filteredOn(type -> !type.isAnnotationPresent(NotABean.class) && !isText(type))
        .as("classes that need @NotABean, or to be records")
        .isEmpty();
  }

  private static boolean isValue(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !type.isRecord()
        && !type.isEnum()
        && !type.isInterface()
        && !Throwable.class.isAssignableFrom(type)
        && !type.getSimpleName().matches(WORKERS)
        && Arrays.stream(type.getDeclaredFields())
            .anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
  }

  private static boolean isText(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .anyMatch(method -> method.isAnnotationPresent(JsonValue.class));
  }
}
