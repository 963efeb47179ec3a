package io.shobu.bench.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import java.util.Arrays;
import java.util.Map;

/** A search parameter, as duels and tuning know it. */
public record Tunable(String name, int defaultValue, int min, int max) {
  public static final ImmutableList<Tunable> ALL =
      Arrays.stream(Parameter.values())
          .map(each -> new Tunable(each.name(), each.defaultValue(), each.min(), each.max()))
          .collect(toImmutableList());

  /** The parameter of this name, in any letter case. */
  public static Tunable named(String name) {
    return ALL.stream()
        .filter(each -> each.name.equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "no search parameter is called " + name + "; 'tune --list' names them"));
  }

  static Parameters apply(Map<Tunable, Integer> changes) {
    Parameters parameters = Parameters.DEFAULT;
    for (Map.Entry<Tunable, Integer> change : changes.entrySet()) {
      parameters = parameters.with(Parameter.valueOf(change.getKey().name), change.getValue());
    }
    return parameters;
  }
}
