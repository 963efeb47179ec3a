package io.shobu.record;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.google.common.base.Ascii;
import com.google.common.collect.ObjectArrays;

/**
 * Spells this project's constants in lower case, and reads their Java names too. It must be asked
 * last, since older Jacksons overwrite aliases. So it keeps what a user's mix-in has said.
 */
final class EnumNames extends NopAnnotationIntrospector {
  static String of(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name());
  }

  @Override
  public String[] findEnumValues(
      MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
    for (int i = 0; isOurs(type) && i < constants.length; i++) {
      names[i] = requireNonNullElse(names[i], of(constants[i]));
    }
    return names;
  }

  @Override
  public void findEnumAliases(
      MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[][] aliases) {
    for (int i = 0; isOurs(type) && i < constants.length; i++) {
      aliases[i] =
          ObjectArrays.concat(requireNonNullElse(aliases[i], new String[0]), constants[i].name());
    }
  }

  private static boolean isOurs(AnnotatedClass type) {
    return type.getName().startsWith("io.shobu.");
  }
}
