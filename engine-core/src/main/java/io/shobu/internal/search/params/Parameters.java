package io.shobu.internal.search.params;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableMap;
import java.util.EnumMap;
import java.util.Map;

/** A value for each {@link Parameter}, and whether the search is selective at all. Immutable. */
public final class Parameters {
  public static final Parameters DEFAULT = new Parameters(ImmutableMap.of(), true);

  /** No pruning, reduction or quiescence: the result is that of plain minimax. */
  public static final Parameters FULL_WIDTH = new Parameters(ImmutableMap.of(), false);

  private final ImmutableMap<Parameter, Integer> changed;
  private final boolean selective;

  private Parameters(ImmutableMap<Parameter, Integer> changed, boolean selective) {
    this.changed = changed;
    this.selective = selective;
  }

  public int get(Parameter parameter) {
    Integer value = changed.get(parameter);
    return value == null ? parameter.defaultValue() : value;
  }

  public Parameters with(Parameter parameter, int value) {
    checkInput(
        value >= parameter.min() && value <= parameter.max(),
        "%s must be between %s and %s, not %s",
        parameter,
        parameter.min(),
        parameter.max(),
        value);
    Map<Parameter, Integer> values = new EnumMap<>(Parameter.class);
    values.putAll(changed);
    values.put(parameter, value);
    return new Parameters(ImmutableMap.copyOf(values), selective);
  }

  public boolean isSelective() {
    return selective;
  }
}
