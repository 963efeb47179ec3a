package io.shobu.record;

import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.google.common.base.Ascii;

/** Spells this project's constants in lower case, and reads their Java names too. */
final class EnumNames extends NopAnnotationIntrospector {
  static String of(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name());
  }

  @Override
  public String[] findEnumValues(
      MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
    for (int i = 0; isOurs(type) && i < constants.length; i++) {
      names[i] = of(constants[i]);
    }
    return names;
  }

  @Override
  public void findEnumAliases(
      MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[][] aliases) {
    for (int i = 0; isOurs(type) && i < constants.length; i++) {
      aliases[i] = new String[] {constants[i].name()};
    }
  }

  private static boolean isOurs(AnnotatedClass type) {
    return type.getName().startsWith("io.shobu.");
  }
}
