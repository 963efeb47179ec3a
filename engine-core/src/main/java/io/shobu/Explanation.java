package io.shobu;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.shobu.json.NotABean;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why something is refused or criticised, as a kind and its values, so that a program can translate
 * or draw it. The English sentence is made from the same values. Immutable.
 *
 * <pre>{@code
 * Explanation why = position.explainIllegal(turn).orElseThrow();
 * if (why.kind() == Fault.NO_STONE) {
 *   highlight((Square) why.values().get("square"));
 * }
 * }</pre>
 */
@NotABean
public final class Explanation {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+):?(\\w*)}");

  private final Kind kind;
  private final ImmutableMap<String, Object> values;

  /**
   * A constant of {@link io.shobu.rules.Fault} or {@link io.shobu.coach.Reason}. A later release
   * may add kinds and values or change the words, but renames none.
   */
  public interface Kind {
    /** {@return the constant's name} */
    String name();

    /** {@return the sentence, with <code>{name}</code> or <code>{name:form}</code> for a value} */
    String wording();

    /** {@return a value in one of the forms that the wording names} */
    String inWords(Object value, String form);
  }

  private Explanation(Kind kind, ImmutableMap<String, Object> values) {
    this.kind = kind;
    this.values = values;
  }

  /**
   * {@return an explanation with these values}
   *
   * @param values one for each name in the kind's wording, in the order of first mention
   */
  public static Explanation of(Kind kind, Object... values) {
    List<String> names =
        PLACEHOLDER.matcher(kind.wording()).results().map(it -> it.group(1)).distinct().toList();
    checkArgument(names.size() == values.length, "%s takes %s", kind, names);
    return new Explanation(
        kind,
        IntStream.range(0, values.length)
            .boxed()
            .collect(ImmutableMap.toImmutableMap(names::get, i -> values[i])));
  }

  /** {@return this explanation with a value that its sentence need not mention} */
  public Explanation with(String name, Object value) {
    return new Explanation(
        kind,
        ImmutableMap.<String, Object>builder().putAll(values).put(name, value).buildKeepingLast());
  }

  /** {@return what kind of thing is wrong} */
  public Kind kind() {
    return kind;
  }

  /** {@return the kind's name in lower case, such as "no_stone"} */
  public String code() {
    return Ascii.toLowerCase(kind.name());
  }

  /** {@return the values by name, which are numbers, booleans, text and the library's own types} */
  public ImmutableMap<String, Object> values() {
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Explanation that
        && kind.equals(that.kind)
        && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, values);
  }

  /** {@return the English sentence} */
  @Override
  public String toString() {
    return PLACEHOLDER
        .matcher(kind.wording())
        .replaceAll(found -> Matcher.quoteReplacement(inWords(found.group(1), found.group(2))));
  }

  private String inWords(String name, String form) {
    Object value = requireNonNull(values.get(name));
    return form.isEmpty() ? value.toString() : kind.inWords(value, form);
  }
}
